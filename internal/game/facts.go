package game

import (
	"bytes"
	"encoding/json"
)

// Facts encodes an event's object. Unlike json.Marshal it leaves & and < as they were typed, as the event's text does.
func Facts[T any](facts T) ([]byte, error) {
	var object bytes.Buffer
	encoder := json.NewEncoder(&object)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(facts)
	return bytes.TrimSpace(object.Bytes()), err
}
