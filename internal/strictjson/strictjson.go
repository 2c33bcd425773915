// Package strictjson decodes JSON that a person wrote. It refuses what it does
// not understand, and says why without mentioning Go's types.
package strictjson

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"time"

	"parlour/internal/prose"
)

// Decode reads exactly one JSON object into a struct of type T.
func Decode[T any](data []byte) (T, error) {
	var value T
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return value, errors.New("it must be a JSON object, which starts with {")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		return value, explain(err, data, reflect.TypeFor[T]())
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return value, errors.New("there is more text after the JSON object's closing }")
	}
	if hasNullInList(data) {
		return value, errors.New("it has null in a list")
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
		return fmt.Errorf("it is not valid JSON on line %d: %w", line, syntax)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s needs %s where it has a JSON %s",
			prose.Quote(mismatch.Field), describe(mismatch.Type), mismatch.Value)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the JSON stops before its closing }")
	}
	// These cases can be known only by their messages.
	if _, ok := errors.AsType[*time.ParseError](err); ok || strings.HasPrefix(err.Error(), "Time.UnmarshalJSON") {
		return errors.New(`a time must be written like "2024-02-29T18:30:00Z"`)
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Errorf("there is no field %s; the fields are %s",
			prose.Quote(strings.Trim(name, `"`)), prose.List(fieldNames(target), "and"))
	}
	return err
}

func describe(t reflect.Type) string {
	switch {
	case t.Kind() == reflect.String, reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return "text in quotes"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() == reflect.Slice:
		return "a list"
	case t.Kind() == reflect.Map, t.Kind() == reflect.Struct:
		return "an object"
	}
	return "a whole number"
}

func fieldNames(t reflect.Type) []string {
	var names []string
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		names = append(names, name)
	}
	return names
}
