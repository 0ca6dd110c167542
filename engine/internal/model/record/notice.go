package record

import (
	"crypto/sha256"
	"fmt"
)

// maxNoticeKey is the longest key that a marker spells out.
const maxNoticeKey = 100

// Notice returns the record that starts the comment which an effect keeps under a key.
func Notice(key string) string {
	if len(key) > maxNoticeKey || !markerForm.MatchString(key) {
		key = fmt.Sprintf("%x", sha256.Sum256([]byte(key)))
	}
	hidden, _ := Encode("notice:"+key, struct{}{}) // The key now has the form of a marker.
	return hidden
}
