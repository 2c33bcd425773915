package release

import (
	"strings"
	"testing"
)

func TestTranscriptsHoldAllThatIsDocumented(t *testing.T) {
	seen := facts{}
	for _, script := range transcripts(t) {
		commands := map[string]string{}
		for _, s := range script.steps {
			switch s.verb {
			case starts:
				commands[s.who] = s.text
			case readsRest:
				seen.add(commandName(commands[s.who])+" ", value(s.text))
			case reads, readsAll:
				seen.addFrame(t, value(s.text))
			}
		}
	}
	for _, fact := range documented() {
		if !seen[fact] {
			t.Errorf("no transcript has %s", fact)
		}
	}
}

func commandName(command string) string {
	words := strings.Fields(command)
	if words[0] == "bingo" || words[0] == "sim" {
		return words[0] + " " + words[1]
	}
	return words[0]
}

// facts is a set of what has been seen, in the form that documented gives.
type facts map[string]bool

func (f facts) addFrame(t *testing.T, frame value) {
	t.Helper()
	parts := fieldsOf(frame)
	subjects := []string{as[string](parts["game"]), "any"}
	if parts["table"] != nil {
		subjects = []string{subjects[0] + "-table", "table", "any"}
	}
	for _, subject := range subjects {
		f.add(subject+" ", frame)
	}
	for _, event := range itemsOf(parts["events"]) {
		if isNewEvent(event) {
			t.Errorf("the release had %s, but it would be taken for an addition", event)
		}
		for _, subject := range subjects {
			f.add(subject+" events."+typeOf(event)+".", event)
		}
	}
}

// add notes a value under a prefix that ends with a separator. A list's items share its path.
func (f facts) add(prefix string, v value) {
	path := prefix[:len(prefix)-1]
	f[path] = true
	switch kindOf(v) {
	case "object":
		for name, field := range fieldsOf(v) {
			f.add(prefix+name+".", field)
		}
	case "list":
		for _, item := range itemsOf(v) {
			f.add(prefix, item)
		}
	default:
		f[path+"="+string(v)] = true
	}
}
