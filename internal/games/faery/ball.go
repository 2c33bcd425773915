package faery

import (
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

// A Faery is one of the seven.
type Faery uint8

// The seven faeries.
const (
	Faer Faery = iota
	Yani
	Bezo
	Dasy
	Lena
	Qige
	Ezen
	Faeries = 7
)

func (f Faery) String() string {
	return [Faeries]string{"Faer", "Yani", "Bezo", "Dasy", "Lena", "Qige", "Ezen"}[f]
}

// Names lists the seven in order.
func Names() []string {
	var names []string
	for f := range Faery(Faeries) {
		names = append(names, f.String())
	}
	return names
}

// MarshalText writes a faery's name.
func (f Faery) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a faery's name, in any case.
func (f *Faery) UnmarshalText(text []byte) error {
	for faery := range Faery(Faeries) {
		if strings.EqualFold(prose.Clean(string(text)), faery.String()) {
			*f = faery
			return nil
		}
	}
	return msg.New("there is no faery called {name}; they are {faeries}").
		With("name", msg.Quote(string(text))).With("faeries", msg.And(msg.Each(Names(), msg.Raw)...))
}

// A Column is one of B, I, N, G and O, counted from 0.
type Column uint8

const columnLetters = "BINGO"

func (c Column) String() string { return columnLetters[c : c+1] }

// MarshalText writes a column's letter.
func (c Column) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a column's letter, in either case.
func (c *Column) UnmarshalText(text []byte) error {
	for column := range Column(Columns) {
		if strings.EqualFold(string(text), column.String()) {
			*c = column
			return nil
		}
	}
	return msg.New("there is no column {letter}; they are B, I, N, G and O").With("letter", msg.Quote(string(text)))
}

// A Ball names a column and a faery.
type Ball struct {
	Column Column
	Faery  Faery
}

func (b Ball) String() string { return b.Column.String() + " " + b.Faery.String() }

// MarshalText writes a ball as it is called.
func (b Ball) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads a ball such as "N Qige".
func (b *Ball) UnmarshalText(text []byte) error {
	column, faery := prose.FirstWord(string(text))
	if faery == "" {
		return msg.New(`{text} is not a ball; write a column and a faery, such as "N Qige"`).With("text", msg.Quote(string(text)))
	}
	if err := b.Column.UnmarshalText([]byte(strings.ToUpper(column))); err != nil {
		return err
	}
	return b.Faery.UnmarshalText([]byte(faery))
}
