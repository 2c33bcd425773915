// Package strictjson decodes JSON that a person wrote. It refuses what it does
// not understand, and says why without mentioning Go's types.
package strictjson

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"time"

	"parlour/internal/msg"
)

// Decode reads exactly one JSON object into a struct of type T.
func Decode[T any](data []byte) (T, error) {
	var value T
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return value, msg.New("it must be a JSON object, which starts with {brace}").Str("brace", "{")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		return value, explain(err, data, reflect.TypeFor[T]())
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return value, msg.New("there is more text after the JSON object's closing {brace}").Str("brace", "}")
	}
	if hasNullInList(data) {
		return value, msg.New("it has null in a list")
	}
	return value, nil
}

// hasNullInList finds what would otherwise be read silently as a zero value.
func hasNullInList(valid []byte) bool {
	decoder := json.NewDecoder(bytes.NewReader(valid))
	var open []json.Token
	for {
		switch token, err := decoder.Token(); {
		case err != nil:
			return false
		case token == json.Delim('['), token == json.Delim('{'):
			open = append(open, token)
		case token == json.Delim(']'), token == json.Delim('}'):
			open = open[:len(open)-1]
		case token == nil && open[len(open)-1] == json.Delim('['):
			return true
		}
	}
}

func explain(err error, data []byte, target reflect.Type) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:max(0, syntax.Offset-1)], []byte("\n"))
		return msg.New("it is not valid JSON on line {line}: {cause}").Int("line", line).Because(syntax)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return msg.New("{field} needs {wanted} where it has a JSON {found}").
			With("field", msg.Quote(mismatch.Field)).With("wanted", describe(mismatch.Type)).Str("found", mismatch.Value)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return msg.New("the JSON stops before its closing {brace}").Str("brace", "}")
	}
	// These cases can be known only by their messages.
	if _, ok := errors.AsType[*time.ParseError](err); ok || strings.HasPrefix(err.Error(), "Time.UnmarshalJSON") {
		return msg.New(`a time must be written like "2024-02-29T18:30:00Z"`)
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return msg.New("there is no field {field}; the fields are {fields}").
			With("field", msg.Quote(strings.Trim(name, `"`))).With("fields", msg.And(fieldNames(target)...))
	}
	return err
}

func describe(t reflect.Type) msg.Message {
	switch {
	case t.Kind() == reflect.String, reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return msg.New("text in quotes")
	case t.Kind() == reflect.Bool:
		return msg.New("true or false")
	case t.Kind() == reflect.Slice:
		return msg.New("a list")
	case t.Kind() == reflect.Map, t.Kind() == reflect.Struct:
		return msg.New("an object")
	}
	return msg.New("a whole number")
}

func fieldNames(t reflect.Type) []msg.Message {
	var names []msg.Message
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		names = append(names, msg.Raw(name))
	}
	return names
}
