package game

import "parlour/internal/msg"

// Language declares the option of a game whose deal depends on the language of whoever deals it. As an option it is
// saved with the game or the table, which then means the same to every reader. It holds a code, or "" for English.
func Language(field *string) Option {
	return Option{Name: "language", Type: String(field), Implied: true}
}

// In returns some values for a deal by the reader of a language.
func (o Options) In(language *msg.Language, values Values) Values {
	code := language.Code()
	if code == msg.English.Code() {
		code = ""
	}
	values = values.With(nil)
	for _, option := range o {
		if option.Implied {
			values[option.Name] = code
		}
	}
	return values
}
