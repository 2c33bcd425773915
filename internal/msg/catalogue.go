package msg

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/chai2010/gettext-go/po"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"parlour/internal/prose"
)

// A Source is a message as a catalogue knows it.
type Source struct {
	// Sense tells apart messages that are the same in English. Plural is "" unless it depends on a number.
	Sense, Text, Plural string
}

// SourceOf takes a pattern apart, given any plural that goes with it.
func SourceOf(pattern, plural string) Source {
	if sense, text, found := strings.Cut(pattern, "::"); found {
		return Source{sense, text, plural}
	}
	return Source{Text: pattern, Plural: plural}
}

// A Catalogue gives a message's translation, or one for each of the language's plural forms, or none.
type Catalogue func(Source) []string

// Translations returns what an entry of a PO file translates, and its translations.
func Translations(entry po.Message) (Source, []string) {
	source := Source{entry.MsgContext, entry.MsgId, entry.MsgIdPlural}
	if source.Plural != "" {
		return source, entry.MsgStrPlural
	}
	return source, []string{entry.MsgStr}
}

//go:embed catalogues/*.po
var catalogues embed.FS

// Languages lists English, and then one for each catalogue. None is read until it is needed.
var Languages = sync.OnceValue(func() []*Language {
	all := []*Language{English}
	files, _ := fs.Glob(catalogues, "catalogues/*.po") // The pattern is sound.
	for _, file := range files {
		entries := sync.OnceValue(func() map[Source][]string { return readCatalogue(file) })
		all = append(all, NewLanguage(strings.TrimSuffix(path.Base(file), ".po"), func(s Source) []string { return entries()[s] }))
	}
	return all
})

func readCatalogue(file string) map[Source][]string {
	data, _ := catalogues.ReadFile(file)
	read, err := po.Load(data)
	if err != nil {
		panic(err) // It is built in, and tested.
	}
	entries := make(map[Source][]string, len(read.Messages))
	for _, entry := range read.Messages {
		source, forms := Translations(entry)
		entries[source] = forms
	}
	return entries
}

// Name is what the language calls itself.
func (l *Language) Name() Message {
	return Raw(prose.Capital(display.Self.Name(language.Make(l.Code()))))
}

// Prefer returns the first of some languages that can be read here, or else English.
// Each is a code, a locale such as es_MX.UTF-8, or a whole Accept-Language header.
func Prefer(wishes ...string) *Language {
	for _, wish := range wishes {
		if !strings.Contains(wish, ";") {
			wish, _, _ = strings.Cut(strings.ReplaceAll(wish, "@", "."), ".")
		}
		tags, _, _ := language.ParseAcceptLanguage(wish) // Nonsense wishes for nothing.
		for _, tag := range tags {
			base, _, _ := tag.Raw()
			for _, l := range Languages() {
				if l.code == base.String() {
					return l
				}
			}
		}
	}
	return English
}
