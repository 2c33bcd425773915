package game

import (
	"strings"
	"unicode/utf8"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

// MaxNameLength is the most characters in a person's name.
const MaxNameLength = 40

// CleanName makes a typed name safe to show, or says why it will not do. Spaces alone are no name, and no mistake.
func CleanName(typed string) (string, error) {
	name := prose.Name(typed)
	switch {
	case name == "" && strings.TrimSpace(typed) != "":
		return "", Misuse(msg.New("a name needs a character that can be seen, such as a letter"))
	case utf8.RuneCountInString(name) > MaxNameLength:
		return "", Misuse(msg.New("a name can have at most {most} characters; use a shorter one").Int("most", MaxNameLength))
	}
	return name, nil
}
