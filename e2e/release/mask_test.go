package release

import (
	"regexp"
	"strings"
	"time"
)

// Where a value is not the same on every run, or depends on how well the computer
// plays, a transcript has a mask in its place:
//
//	"<string>", "<number>", "<list>"  any value of that type
//	"<time>"                          a time in RFC 3339
//	"{{name}}", also within a string  an ID, code, date or letter, the same wherever the name recurs
//	"<more>", last in a list          other items may stand among those recorded
const more = `"<more>"`

var placeholder = regexp.MustCompile(`\{\{(\w+)\}\}`)

// bindings hold what each name has stood for.
type bindings map[string]string

func (b bindings) expand(text string) string {
	for name, bound := range b {
		text = strings.ReplaceAll(text, "{{"+name+"}}", bound)
	}
	return text
}

// fits reports whether a value fits a recorded string, which may be a mask or bind a name.
func (b bindings) fits(want string, got value) bool {
	switch kind := kindOf(got); {
	case want == "<string>", want == "<number>", want == "<list>":
		return want == "<"+kind+">"
	case kind != "string":
		return false
	case want == "<time>":
		_, err := time.Parse(time.RFC3339, as[string](got))
		return err == nil
	}
	want, text := b.expand(want), as[string](got)
	names := placeholder.FindAllStringSubmatch(want, -1)
	if names == nil {
		return text == want
	}
	literals := placeholder.Split(want, -1)
	for i := range literals {
		literals[i] = regexp.QuoteMeta(literals[i])
	}
	found := regexp.MustCompile("^" + strings.Join(literals, `([\w-]+)`) + "$").FindStringSubmatch(text)
	if found == nil {
		return false
	}
	for i, name := range names {
		b[name[1]] = found[i+1]
	}
	return b.expand(want) == text
}
