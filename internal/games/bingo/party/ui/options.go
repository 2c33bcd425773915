package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"parlour/internal/front"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/party"
	"parlour/internal/games/bingo/sheet"
	"parlour/internal/prose"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

func kindNames() []string {
	var names []string
	for _, kind := range cards.Kinds() {
		names = append(names, string(kind))
	}
	return names
}

func flags() []front.Flag {
	return append([]front.Flag{
		{Name: "kind", Default: "75", Usage: "play this `KIND` of bingo: " + prose.List(kindNames(), "or")},
		{Name: "count", Default: "30", Usage: "make `N` cards, up to 1000"},
		{Name: "words", File: true, Usage: "for --kind words, take them from `FILE`"},
		{Name: "pack", Usage: "for --kind words, take them from the pack called `NAME`"},
		{Name: "size", Usage: "for --kind words, give cards `N` squares a side: 3, 4 or 5 (default 4)"},
		{Name: "title", Usage: "head each card with `TEXT`"},
		{Name: "per-page", Usage: "print `N` cards on a page (default 4, or 6 for --kind 90)"},
	}, listflags.Flags("words")...)
}

// config is the options, understood.
type config struct {
	cards.Order
	title   string
	perPage int
}

// number reads an option that is a number, or returns fallback if there is none.
func number(options front.Options, flag string, least, most, fallback int) (int, error) {
	if options[flag] == "" {
		return fallback, nil
	}
	n, err := strconv.Atoi(options[flag])
	if err != nil || n < least || n > most {
		return 0, front.UsageError(fmt.Sprintf("--%s takes a number from %d to %d, not %s", flag, max(1, least), most, prose.Quote(options[flag])))
	}
	return n, nil
}

// PerPageOf returns how many cards to print on a page, or 0 for the kind's own number.
func PerPageOf(options front.Options) (int, error) {
	return number(options, "per-page", 1, sheet.MaxPerPage, 0)
}

func configOf(options front.Options) (config, error) {
	count, countErr := number(options, "count", 0, cards.MaxCount, 0)
	size, sizeErr := number(options, "size", 3, 5, 4)
	perPage, perPageErr := PerPageOf(options)
	c := config{cards.Order{Kind: cards.Kind(options["kind"]), Count: count, Size: size}, prose.Clean(options["title"]), perPage}
	switch {
	case !slices.Contains(cards.Kinds(), c.Kind):
		return c, front.NotAChoice("kind", options["kind"], kindNames())
	case options["pack"] != "" && options["words"] != "":
		return c, front.UsageError("choose one of --words and --pack")
	case c.Kind != cards.Words && cmp.Or(options["words"], options["pack"], options["size"]) != "":
		return c, front.UsageError("--words, --pack and --size go with --kind words")
	case utf8.RuneCountInString(c.title) > party.MaxTitleLength:
		return c, front.UsageError(fmt.Sprintf("a title can have at most %d characters", party.MaxTitleLength))
	}
	return c, cmp.Or(countErr, sizeErr, perPageErr)
}

func fields(options front.Options, shelf wordlist.Shelf) []front.Field {
	typed := func(f front.Field, flag, question string) front.Field {
		f.Question, f.Enter = question, func(text string) front.Options { return options.With(flag, text) }
		return f
	}
	count := options.Choice("count", "Cards", "How many to make. Choose 0 if people have their own; Enter takes any number.",
		"0", "4", "6", "12", "20", "30", "60", "100")
	fields := []front.Field{kindField(options, shelf), typed(count.Unset("0"), "count", "How many cards? (Up to 1000.)")}
	if options["kind"] == string(cards.Words) {
		pack := packField(options.With("words", ""), shelf).Unset("own file")
		fields = slices.Concat(fields, []front.Field{pack}, listflags.Fields(options), []front.Field{sizeField(options)})
	}
	return append(fields,
		typed(front.Field{Label: "Title", Value: cmp.Or(options["title"], "none"), Help: "Printed at the top of each card."}, "title", "What title?"),
		options.Choice("per-page", "Per page", "How many cards to print on a page.", "", "1", "2", "4", "6", "8", "12").Unset("auto"))
}

func kindField(options front.Options, shelf wordlist.Shelf) front.Field {
	return front.Field{Label: "Kind", Value: kindName(cards.Kind(options["kind"])), Help: "Faeries, 75 or 90 numbers, or the words of a list.", Step: func(by int) front.Options {
		changed := options.With("kind", front.Cycle(kindNames(), options["kind"], by))
		for _, flag := range []string{"words", "pack", "size"} {
			if changed[flag] != "" {
				changed[flag] = ""
			}
		}
		if changed["kind"] == string(cards.Words) {
			changed["pack"] = shelf[0].Name
		}
		return changed
	}}
}

func packField(options front.Options, shelf wordlist.Shelf) front.Field {
	return options.Choice("pack", "Words", "One of the packs.", shelf.Names()...)
}

func sizeField(options front.Options) front.Field {
	return options.Choice("size", "Size", "Squares on each side of a card.", "3", "", "5").Unset("4")
}
