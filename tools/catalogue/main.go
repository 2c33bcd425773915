// Catalogue brings the translators' files up to date with the messages in the code. It adds those
// that are new, with no translation, and drops those that have gone. Run it from the top of the repository.
package main

import (
	"bytes"
	"cmp"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/chai2010/gettext-go/po"

	"parlour/internal/msg"
)

const catalogues = "internal/msg/catalogues/*.po"

func main() {
	log.SetFlags(0)
	uses, err := extract(".")
	if err != nil {
		log.Fatal(err)
	}
	files, _ := filepath.Glob(catalogues) // The pattern is sound.
	for _, file := range files {
		if err := update(file, uses); err != nil {
			log.Fatalf("%s: %v", file, err)
		}
	}
}

func update(file string, uses []use) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	old, err := po.Load(data)
	if err != nil {
		return err
	}
	known, missing := map[msg.Source]po.Message{}, 0
	for _, entry := range old.Messages {
		source, _ := msg.Translations(entry)
		known[source] = entry
	}
	// The header is kept as it is, since the library would drop its Plural-Forms.
	header, _, _ := bytes.Cut(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\n\n"))
	out := bytes.NewBuffer(append(bytes.TrimSpace(header), '\n'))
	for _, u := range uses {
		entry := known[u.Source]
		entry.MsgContext, entry.MsgId, entry.MsgIdPlural, entry.ExtractedComment = u.Sense, u.Text, u.Plural, u.where()
		if u.Plural != "" && entry.MsgStrPlural == nil {
			entry.MsgStrPlural = make([]string, pluralForms(old))
		}
		if _, forms := msg.Translations(entry); cmp.Or(forms...) == "" {
			missing++
		}
		out.WriteString("\n" + entry.String())
	}
	log.Printf("%s: %d of %d to translate", file, missing, len(uses))
	return os.WriteFile(file, out.Bytes(), 0o666)
}

// pluralForms is how many a catalogue's header declares.
func pluralForms(catalogue *po.File) (forms int) {
	_, _ = fmt.Sscanf(catalogue.MimeHeader.PluralForms, "nplurals=%d", &forms) // Without it there are none, and the test says so.
	return forms
}
