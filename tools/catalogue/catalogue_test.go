package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chai2010/gettext-go/po"

	"parlour/internal/msg"
)

func TestEveryCatalogueTranslatesJustTheMessagesInTheCode(t *testing.T) {
	const root = "../.."
	uses, err := extract(root)
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(root, catalogues))
	if len(files) != len(msg.Languages())-1 || len(uses) == 0 {
		t.Fatalf("there are %d catalogues and %d messages", len(files), len(uses))
	}
	for _, file := range files {
		catalogue, err := po.LoadFile(file)
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		for _, fault := range faultsIn(catalogue, uses) {
			t.Errorf("%s: %s", filepath.Base(file), fault)
		}
	}
	if t.Failed() {
		t.Log("go run ./tools/catalogue adds and drops messages")
	}
}

func faultsIn(catalogue *po.File, uses []use) (faults []string) {
	wanted := map[msg.Source]bool{}
	for _, u := range uses {
		wanted[u.Source] = true
	}
	for _, entry := range catalogue.Messages {
		source, forms := msg.Translations(entry)
		fault := faultOf(source, forms)
		switch {
		case !wanted[source]:
			fault = "stale"
		case entry.GetFuzzy(), slices.Contains(forms, ""), source.Plural != "" && len(forms) != pluralForms(catalogue):
			fault = "missing"
		}
		if delete(wanted, source); fault != "" {
			faults = append(faults, fault+": "+source.Text)
		}
	}
	for source := range wanted {
		faults = append(faults, "missing: "+source.Text)
	}
	return faults
}

var (
	argument = regexp.MustCompile(`\{[^{}]*\}?|\}`)
	stress   = regexp.MustCompile(`</?em>`)
	flag     = regexp.MustCompile(`--[a-z{][a-z0-9{}-]*`)
)

func found(mark *regexp.Regexp, texts ...string) []string {
	return slices.Compact(slices.Sorted(slices.Values(mark.FindAllString(strings.Join(texts, " "), -1))))
}

func faultOf(source msg.Source, forms []string) string {
	// One plural form may leave out the count, as "a card" does, and another need it though English does not.
	counted := func(names []string) []string {
		return slices.DeleteFunc(names, func(name string) bool { return source.Plural != "" && name == "{count}" })
	}
	english := []string{source.Text, source.Plural}
	if !slices.Equal(counted(found(argument, forms...)), counted(found(argument, english...))) {
		return "wrong arguments"
	}
	for _, form := range forms {
		switch namesFlag := strings.Contains(source.Text, "--") || strings.Contains(source.Text, "{flag}"); {
		case !slices.Equal(stress.FindAllString(form, -1), stress.FindAllString(source.Text, -1)):
			return "wrong <em>"
		case !slices.Equal(found(flag, form), found(flag, english...)):
			return "wrong flags"
		case namesFlag && strings.Contains(form, ";") != strings.Contains(source.Text, ";"): // See msg.WithoutFlags.
			return "wrong semicolon"
		}
	}
	return ""
}

func TestFaultsAreFound(t *testing.T) {
	uses := []use{{Source: msg.Source{Text: "<em>{a}</em>; add --b"}}}
	for translation, want := range map[string]string{
		"<em>{a}</em> ; --b": "", "": "missing", "<em>{b}</em>; --b": "wrong arguments", "<em>{a</em>; --b": "wrong arguments",
		"{a}; --b": "wrong <em>", "<em>{a}</em>; --c": "wrong flags", "<em>{a}</em>, --b": "wrong semicolon",
	} {
		faults := faultsIn(&po.File{Messages: []po.Message{{MsgId: uses[0].Text, MsgStr: translation}}}, uses)
		if got, _, _ := strings.Cut(strings.Join(faults, ""), ":"); got != want {
			t.Errorf("%q gave %q, want %q", translation, got, want)
		}
	}
	if got := faultsIn(&po.File{Messages: []po.Message{{MsgId: "gone", MsgStr: "parti"}}}, uses); !slices.Equal(got, []string{"stale: gone", "missing: " + uses[0].Text}) {
		t.Errorf("got %q", got)
	}
}
