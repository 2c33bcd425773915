package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// longestName leaves room for a number, in a name that has to fit every game's screen.
const longestName = 20

// A friendly name is one of each. None is about looks, size or wits, so that no child can be teased for theirs.
var (
	qualities = strings.Fields(`Bold Brave Breezy Calm Cheery Cosy Daring Eager Fair Gentle Glad Golden
		Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Sunny Swift`)
	animals = strings.Fields(`Badger Bear Crane Deer Dolphin Eagle Falcon Fox Gecko Hare Hedgehog Koala
		Lemur Lion Llama Lynx Otter Owl Panda Penguin Puffin Seal Tiger Zebra`)
)

// fit makes a name one that a table can show. Brackets are for what the table says of a person.
func fit(wish string) string {
	wish = prose.Name(strings.NewReplacer("(", " ", ")", " ").Replace(wish))
	return strings.TrimSpace(ansi.Truncate(wish, longestName, "…"))
}

// takenNames lists those that somebody cannot have: the program's, and those of the others here, in the game or banned.
func (t *table) takenNames(by store.Member) []string {
	taken := slices.Concat(t.seating.Reserved, []string{"you", "computer"})
	for _, m := range t.everybody() {
		if m.Key != by.Key && (t.member(m.Key) != nil || t.isHere(*m) || m.Exit == store.Banned) {
			taken = append(taken, m.Name)
		}
	}
	if t.playing() {
		for i, seat := range t.match.Record().Seats {
			if i != by.Seat {
				taken = append(taken, seat.Name)
			}
		}
	}
	return taken
}

// freeName numbers a name if somebody cannot have it as it is.
func (t *table) freeName(stem string, m store.Member) string {
	name, taken := stem, t.takenNames(m)
	for n := 2; prose.HasName(taken, name); n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	return name
}

// nameFor returns the name that somebody typed or else a friendly one, as the table has it.
func (t *table) nameFor(m store.Member) string {
	if !t.FriendlyNames || m.HostOnly {
		return t.freeName(cmp.Or(fit(m.Typed), "Guest"), m)
	}
	// A table cannot remember as many people as there are friendly names.
	for luck, tries := t.house.Luck(), 0; ; tries++ {
		quality, animal := qualities[luck.IntN(len(qualities))], animals[luck.IntN(len(animals))]
		// Each half is nobody else's for as long as can be, since a small screen may show only one.
		alike := func(other *store.Member) bool {
			first, second := strings.HasPrefix(other.Name, quality), strings.HasSuffix(other.Name, animal)
			return tries < 2000 && first && second || tries < 200 && (first || second)
		}
		if !slices.ContainsFunc(t.everybody(), alike) {
			return t.freeName(quality+" "+animal, m)
		}
	}
}

// useFriendlyNames gives everybody a friendly name, or the one that they typed, unless the host has chosen theirs.
func (t *table) useFriendlyNames(on bool) {
	t.FriendlyNames = on
	for _, m := range t.everybody() {
		if m.Renamed || m.HostOnly || m.Exit == store.Banned {
			continue
		}
		if on {
			m.Typed = cmp.Or(m.Typed, m.Name) // Formats before 5 kept only the one.
		}
		m.Name = t.nameFor(*m)
		t.tell(m.Key, yourName(m.Name))
	}
}

func yourName(name string) match.Notice {
	return match.Notice{Type: "name", Name: name, Text: msg.New("At this table you are {name}.").Str("name", name).In(msg.Accent | msg.Bold)}
}

func (t *table) rename(m *store.Member, wish string) error {
	name := fit(wish)
	if name == "" {
		return msg.New("Give a new name that can be seen, as in: rename {name} to Sam").Str("name", m.Name)
	} else if prose.HasName(t.takenNames(*m), name) {
		return msg.New("The name {name} is taken at this table.").With("name", msg.Quote(name))
	}
	m.Renamed = true
	t.setName(m, name)
	return nil
}

func (t *table) setName(m *store.Member, name string) {
	renamed := match.Notice{Type: Rename, Name: name, Was: m.Name, Text: msg.New("{was} is now called {name}.").Str("was", m.Name).Str("name", name).In(msg.Accent)}
	m.Name = name
	t.keep(renamed)
}

// avoidReservedNames numbers anybody whose name a new game uses itself.
func (t *table) avoidReservedNames() {
	for _, m := range t.everybody() {
		if prose.HasName(t.seating.Reserved, m.Name) {
			t.setName(m, t.freeName(m.Name, *m))
		}
	}
}
