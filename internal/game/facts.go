package game

import (
	"bytes"
	"encoding/json"
)

// Facts encodes a value for the protocol or an export. Unlike json.Marshal it leaves & and < as they were typed.
func Facts[T any](facts T) ([]byte, error) {
	var object bytes.Buffer
	encoder := json.NewEncoder(&object)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(facts)
	return bytes.TrimSpace(object.Bytes()), err
}
