package release

import (
	"bytes"
	"encoding/json"
)

// A value is JSON, taken apart one level at a time.
type value = json.RawMessage

// kindOf names a value's JSON type.
func kindOf(v value) string {
	if !json.Valid(v) {
		return "not JSON"
	}
	switch bytes.TrimSpace(v)[0] {
	case '{':
		return "object"
	case '[':
		return "list"
	case '"':
		return "string"
	case 't', 'f':
		return "boolean"
	case 'n':
		return "null"
	}
	return "number"
}

// as decodes a value, or gives zero for one of another type.
func as[T map[string]value | []value | string | float64](v value) T {
	var decoded T
	_ = json.Unmarshal(v, &decoded) // The comparison checks types.
	return decoded
}

func fieldsOf(v value) map[string]value { return as[map[string]value](v) }
func itemsOf(v value) []value           { return as[[]value](v) }
func typeOf(event value) string         { return as[string](fieldsOf(event)["type"]) }
