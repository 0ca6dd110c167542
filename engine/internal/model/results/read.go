package results

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

// MaxRows bounds the rows of one file. The dashboard's longest list, of every
// eval ever published, is a small fraction of it.
const MaxRows = 200_000

// nonFinite finds NaN and infinity, which Python writes and JSON forbids. It
// matches strings too, so that their content is skipped.
var nonFinite = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[-+]?(?i:nan|inf(?:inity)?)`)

// Read reads UTF-8 JSON rows of any kind: an array, one row, or one on each
// line. A row that cannot be used becomes a [RowFault] of the set; only text
// that is not JSON is an error. The name is used in messages.
func Read(name string, data []byte) (Set, error) {
	rows, err := splitRows(quoteNonFinite(data))
	if err != nil {
		return Set{}, fmt.Errorf("%s:%w", name, err)
	}
	var set Set
	for i, row := range rows {
		set.AddRow(fmt.Sprintf("%s, row %d", name, i+1), row)
	}
	return set, nil
}

// AddRow adds one JSON row as a point, an eval or a [RowFault].
func (s *Set) AddRow(source string, row json.RawMessage) {
	if err := s.addRow(source, row); err != nil {
		s.Problems = append(s.Problems, RowFault{Kind: Unreadable, Source: source, Detail: err.Error()})
	}
}

func (s *Set) addRow(source string, row json.RawMessage) error {
	var fault error
	f := fields{fault: &fault, notFinite: new([]string)}
	if json.Unmarshal(row, &f.values) != nil || f.values == nil {
		return fmt.Errorf("%.40s is not an object", row)
	}
	if !f.has("hw") && !f.has("hardware") {
		return errors.New("it has neither hw, as artifact rows do, nor hardware, as dashboard rows do")
	}
	if f.isEval() {
		if eval := f.eval(source); fault == nil {
			s.Evals = append(s.Evals, eval)
		}
	} else if point := f.point(source); fault == nil {
		s.Points = append(s.Points, point)
	}
	return fault
}

// quoteNonFinite makes JSON of data, in which [fields.number] still sees each NaN.
func quoteNonFinite(data []byte) []byte {
	if json.Valid(data) {
		return data
	}
	return nonFinite.ReplaceAllFunc(data, func(token []byte) []byte {
		if token[0] == '"' {
			return token
		}
		return []byte(`"` + string(token) + `"`)
	})
}

// splitRows returns errors that start with a line number.
func splitRows(data []byte) ([]json.RawMessage, error) {
	data = bytes.TrimRight(data, " \t\r\n")
	if len(data) == 0 {
		return nil, errors.New("1: the file is empty; expected JSON rows")
	}
	var rows []json.RawMessage
	decoder := json.NewDecoder(bytes.NewReader(data))
	for inArray := false; len(rows) <= MaxRows; {
		rest := bytes.TrimLeft(data[decoder.InputOffset():], " \t\r\n")
		var err error
		switch {
		case len(rest) == 0 && !inArray:
			return rows, nil
		case len(rest) == 0:
			err = io.ErrUnexpectedEOF
		case rest[0] == '[' && !inArray, rest[0] == ']' && inArray:
			inArray = !inArray
			_, err = decoder.Token()
		default:
			rows = append(rows, nil)
			err = decoder.Decode(&rows[len(rows)-1])
		}
		if err != nil {
			return nil, syntaxError(data, int(decoder.InputOffset()), err)
		}
	}
	return nil, fmt.Errorf("1: more than %d rows", MaxRows)
}

// syntaxError places err, which the decoder met in the value that starts at
// offset. The decoder's own offsets skip the delimiters that it has consumed.
func syntaxError(data []byte, offset int, err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return fmt.Errorf("%d: the JSON is cut short", textfile.LineAt(data, len(data)))
	}
	offset = len(data) - len(bytes.TrimLeft(data[offset:], " \t\r\n"))
	var row json.RawMessage
	if syntax, ok := errors.AsType[*json.SyntaxError](json.NewDecoder(bytes.NewReader(data[offset:])).Decode(&row)); ok {
		offset += max(int(syntax.Offset)-1, 0)
	}
	if bytes.HasPrefix(data[offset:], []byte("<<<<<<<")) {
		return fmt.Errorf("%d: a merge conflict marker; resolve the conflict", textfile.LineAt(data, offset))
	}
	return fmt.Errorf("%d: not JSON: %w", textfile.LineAt(data, offset), err)
}
