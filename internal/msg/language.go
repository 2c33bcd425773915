package msg

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/chai2010/gettext-go/plural"

	"parlour/internal/prose"
)

// A Language words messages for the people who read it. A nil one is English.
type Language struct {
	code      string
	catalogue Catalogue
	form      func(count int) int
	// patterns keeps each translation taken apart, since a server words the same few all day.
	mu       sync.RWMutex
	patterns map[patternKey][]piece
}

type patternKey struct {
	text, one string
	// A count chooses the translation, and the English that stands in if there is none.
	form     int
	singular bool
}

// English needs no catalogue, since messages are written in it.
var English = NewLanguage("en", func(Source) []string { return nil })

// NewLanguage words messages from a catalogue, and in English those that it lacks.
func NewLanguage(code string, catalogue Catalogue) *Language {
	return &Language{code: code, catalogue: catalogue, form: plural.Formula(code), patterns: map[patternKey][]piece{}}
}

// Code is the language's two letters.
func (l *Language) Code() string {
	if l == nil {
		return English.code
	}
	return l.code
}

// A Span is a run of words in one tone.
type Span struct {
	Text string
	Tone Tone
}

// String words a message without its tones.
func (l *Language) String(m Message) string { return Plain(l.Spans(m)) }

// Plain joins some words without their tones.
func Plain(spans []Span) string {
	if len(spans) == 1 {
		return spans[0].Text
	}
	var words strings.Builder
	size := 0
	for _, span := range spans {
		size += len(span.Text)
	}
	words.Grow(size)
	for _, span := range spans {
		words.WriteString(span.Text)
	}
	return words.String()
}

// Spans words a message.
func (l *Language) Spans(m Message) []Span { return l.AppendSpans(nil, m) }

// AppendSpans adds a message's words to some others, for whoever has room to use again.
func (l *Language) AppendSpans(spans []Span, m Message) []Span {
	if l == nil {
		l = English
	}
	return l.word(spans, &m, 0)
}

func (l *Language) word(spans []Span, m *Message, around Tone) []Span {
	first, tone := len(spans), m.tone.over(around)
	switch {
	case m.IsZero():
	case m.form == raw:
		spans = append(spans, Span{m.text, tone})
	case m.form == sequence:
		for i := range m.args {
			if i > 0 {
				spans = append(spans, Span{m.text, tone})
			}
			spans = l.word(spans, &m.args[i].value, tone)
		}
	default:
		spans = l.fill(spans, m, tone)
	}
	if last := len(spans) - 1; last >= first {
		if m.capital {
			spans[first].Text = prose.Capital(spans[first].Text)
		}
		if m.stop {
			spans[last].Text = prose.Stop(spans[last].Text)
		}
	}
	return spans
}

// fill never looks inside an argument, so braces and tags in a player's text stay as they are.
func (l *Language) fill(spans []Span, m *Message, plain Tone) []Span {
	pieces := l.pieces(m)
	spans = slices.Grow(spans, len(pieces))
	for _, p := range pieces {
		tone := plain
		if p.stressed {
			tone = m.em.over(plain)
		}
		if i := slices.IndexFunc(m.args, func(a argument) bool { return a.name == p.argument }); i >= 0 {
			spans = l.word(spans, &m.args[i].value, tone)
		} else if m.factOnly && strings.Contains(p.text, adviceMark) {
			fact, _, _ := strings.Cut(p.text, adviceMark)
			if fact = strings.TrimRightFunc(fact, unicode.IsSpace); fact == "" { // A full stop goes by the last words.
				return spans
			}
			return append(spans, Span{fact, tone})
		} else {
			spans = append(spans, Span{p.text, tone})
		}
	}
	return spans
}

func (l *Language) pieces(m *Message) []piece {
	key := patternKey{text: m.text, one: m.one}
	if m.form == counted {
		key.form, key.singular = l.form(max(m.count, -m.count)), m.count == 1
	}
	l.mu.RLock()
	pieces, known := l.patterns[key]
	l.mu.RUnlock()
	if !known {
		pieces = parse(l.translate(key))
		l.mu.Lock()
		l.patterns[key] = pieces
		l.mu.Unlock()
	}
	return pieces
}

func (l *Language) translate(key patternKey) string {
	source := SourceOf(key.text, "")
	if key.one != "" {
		source = SourceOf(key.one, key.text)
	}
	if forms := l.catalogue(source); key.form < len(forms) && forms[key.form] != "" {
		return forms[key.form]
	} else if source.Plural != "" && !key.singular {
		return source.Plural
	}
	return source.Text
}

// A piece is some of a pattern's own words, or the place of an argument.
type piece struct {
	text, argument string
	stressed       bool
}

func parse(pattern string) []piece {
	var pieces []piece
	for i, run := range strings.Split(strings.ReplaceAll(pattern, "</em>", "<em>"), "<em>") {
		for stressed := i%2 == 1; run != ""; {
			words, rest, found := strings.Cut(run, "{")
			if words != "" {
				pieces = append(pieces, piece{text: words, stressed: stressed})
			}
			var name string
			if name, run, _ = strings.Cut(rest, "}"); found {
				pieces = append(pieces, piece{"{" + name + "}", name, stressed})
			}
		}
	}
	return pieces
}
