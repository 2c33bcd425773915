package bingo

import (
	"cmp"
	"slices"
	"strings"

	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// A Pattern is the squares that a card must have marked to win: one of the library's by its name, or one that is drawn, by its rows.
type Pattern string

// The patterns that most evenings go through, in their order.
const (
	Line     Pattern = "line"
	TwoLines Pattern = "two-lines"
	Corners  Pattern = "corners"
	X        Pattern = "x"
	Full     Pattern = "full"
)

// A Shape is the size of a game's cards.
type Shape struct{ Rows, Columns int }

// A Square is a place on a card.
type Square struct{ Row, Column int }

// A Way is a set of squares that completes a pattern.
type Way []Square

// Patterns lists those of the library that a kind of card allows.
func Patterns(kind cards.Kind, shape Shape) (patterns []Pattern) {
	if kind == cards.Ball90 { // Its blanks would give other shapes away for nothing.
		return []Pattern{Line, TwoLines, Full}
	}
	for _, entry := range library {
		if entry.fits(shape) {
			patterns = append(patterns, entry.name)
		}
	}
	return patterns
}

func (p Pattern) entry() (entry, bool) {
	if i := slices.IndexFunc(library, func(e entry) bool { return e.name == p }); i >= 0 {
		return library[i], true
	}
	return entry{}, false
}

// IsDrawn reports whether the pattern is a caller's own.
func (p Pattern) IsDrawn() bool { return strings.Contains(string(p), "/") }

// Title names the pattern, as in "playing for a line".
func (p Pattern) Title() msg.Message {
	if entry, known := p.entry(); known {
		return msg.New(entry.title)
	}
	return msg.New("a special shape")
}

// Ways lists each way of completing the pattern.
func (p Pattern) Ways(s Shape) []Way {
	if entry, known := p.entry(); known {
		return entry.ways(s)
	}
	return []Way{wayOf(string(p))}
}

// wayOf reads rows such as "x.x/.x./x.x".
func wayOf(rows string) (way Way) {
	for r, row := range strings.Split(rows, "/") {
		for c, square := range row {
			if square == 'x' {
				way = append(way, Square{r, c})
			}
		}
	}
	return way
}

// Rows writes the way as a drawn pattern is written.
func (w Way) Rows(s Shape) []string {
	rows := make([]string, s.Rows)
	for _, at := range s.where(func(int, int) bool { return true }) {
		if slices.Contains(w, at) {
			rows[at.Row] += "x"
		} else {
			rows[at.Row] += "."
		}
	}
	return rows
}

// A Style is what all of a game's cards have in common.
type Style struct {
	Kind  cards.Kind
	Shape Shape
	// Free is what the centre says, if that is free.
	Free string
}

// IsGiven reports whether a square needs no ball: a blank, or the free centre.
func (s Style) IsGiven(square string) bool { return square == "" || square == s.Free }

// needsBall is the opposite, for a place.
func (s Style) needsBall(at Square) bool {
	return s.Free == "" || at != Square{s.Shape.Rows / 2, s.Shape.Columns / 2}
}

// Patterns lists those of the library that the cards allow.
func (s Style) Patterns() []Pattern { return Patterns(s.Kind, s.Shape) }

// ReadPattern reads a pattern's name or its rows.
func (s Style) ReadPattern(typed string) (Pattern, error) {
	typed = strings.ToLower(prose.Clean(typed))
	if Pattern(typed).IsDrawn() {
		return s.readRows(strings.ReplaceAll(typed, " ", ""))
	}
	pattern, allowed := Pattern(strings.ReplaceAll(typed, " ", "-")), s.Patterns()
	pattern = cmp.Or(otherNames[pattern], pattern)
	if slices.Contains(allowed, pattern) {
		return pattern, nil
	}
	mostNamed := slices.Index(allowed, Full) + 1
	names := msg.Each(allowed[:mostNamed], func(p Pattern) msg.Message { return msg.Raw(string(p)) })
	refusal := msg.New("The patterns for these cards are {patterns}.").With("patterns", msg.And(names...))
	if len(allowed) > mostNamed {
		refusal = msg.Join(refusal, msg.New("So are {count} others that parlour bingo patterns lists, but not {typed}.").
			Int("count", len(allowed)-mostNamed).With("typed", msg.Quote(typed)))
	}
	return "", refusal
}

func (s Style) readRows(typed string) (Pattern, error) {
	rows := strings.Split(typed, "/")
	wrong := func(row string) bool { return len(row) != s.Shape.Columns || strings.Trim(row, "x.") != "" }
	switch {
	case s.Kind == cards.Ball90:
		return "", msg.New("A 90-ball ticket has blanks, so its patterns are line, two-lines and full.")
	case len(rows) != s.Shape.Rows || slices.ContainsFunc(rows, wrong):
		return "", msg.New("A pattern for these cards has {rows} rows of {columns}, with x for a square that counts, as in {example}").
			Int("rows", s.Shape.Rows).Int("columns", s.Shape.Columns).Str("example", strings.Join(Corners.Ways(s.Shape)[0].Rows(s.Shape), "/"))
	case !slices.ContainsFunc(wayOf(typed), s.needsBall):
		return "", msg.New("A pattern needs at least one square that is not free.")
	}
	return Pattern(typed), nil
}

// Unused lists the balls that are no help towards a pattern: those of any column that it leaves empty.
func (s Style) Unused(p Pattern) (balls []string) {
	squares := slices.Concat(p.Ways(s.Shape)...)
	for c, column := range s.Kind.Columns() {
		if !slices.ContainsFunc(squares, func(at Square) bool { return at.Column == c && s.needsBall(at) }) {
			balls = append(balls, column...)
		}
	}
	return balls
}
