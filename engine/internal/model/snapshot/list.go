package snapshot

import "encoding/json"

// List is a slice that is never null in JSON, so that a rule can count it without a guard.
type List[T any] []T

// MarshalJSON implements json.Marshaler.
func (l List[T]) MarshalJSON() ([]byte, error) {
	if l == nil {
		return []byte("[]"), nil
	}
	return json.Marshal([]T(l))
}
