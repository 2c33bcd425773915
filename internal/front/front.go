// Package front holds what more than one front end says of a player and of a table.
package front

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
)

// Adapt applies a player's settings to the theme that their terminal suggests.
func Adapt(theme paint.Theme, settings *player.Settings) paint.Theme {
	theme.Language, theme.ASCII = settings.Language(), settings.Get(player.ASCII).Value == "true"
	if choice := settings.Get(player.Theme).Value; choice != "auto" {
		theme.Light = choice == "light"
	}
	return theme
}

// Title is a game's, in its colour.
func Title(kind game.Kind) msg.Message { return kind.Title.In(kind.Colour | msg.Bold) }

// Banner is a game's large title, or else its plain one.
func Banner(kind game.Kind, looks ui.Looks, layout ui.Layout) []paint.Text {
	if banner := looks[kind.Spec].Banner; banner != nil && layout.Art {
		return banner(layout)
	}
	return []paint.Text{layout.Say(Title(kind))}
}

// Invitation is the command with which others can come to a table.
func Invitation(p *player.Player, code string) paint.Text {
	return paint.Accent.Bold(strings.Replace(p.Command("join "+code), "ssh", "ssh -t", 1))
}

// ByBrowser comes before a table's link.
var ByBrowser = msg.New("In a browser, they can open:")

// ToBrowser ends a menu whose player has asked to go on in a browser.
type ToBrowser struct{ WithPhones bool }

func (ToBrowser) Error() string { return "the player has gone to a browser" }

// QuestionsTitle heads the questions that a game answers.
var QuestionsTitle = msg.New("Ask for one fact")

// NoGames is what an empty history says.
var NoGames = msg.New("No games yet. Every game that you play is kept here.")

// StatisticsTitle heads a player's statistics.
func StatisticsTitle(stats player.Statistics) msg.Message {
	if stats.Player == "" {
		return msg.New("Your statistics").In(msg.Accent | msg.Bold)
	}
	return msg.New("{player}'s statistics").Str("player", stats.Player).In(msg.Accent | msg.Bold)
}

// StatisticsLines draws statistics as charts or, without art, tells them.
func StatisticsLines(stats player.Statistics, looks ui.Looks, layout ui.Layout) []paint.Text {
	var lines []paint.Text
	for _, r := range stats.Records {
		lines = slices.Concat(lines, []paint.Text{layout.Say(Title(r.Kind))}, recordLines(r, looks[r.Kind.Spec], layout))
		for _, note := range r.Kind.Analyse(r.Totals).Notes {
			lines = append(lines, paint.Hang(paint.Plain("  "), layout.Say(note), layout.Width)...)
		}
		lines = append(lines, nil)
	}
	uncounted := layout.Say(Uncounted(stats))
	return append(lines, uncounted.Wrap(layout.Width)...)
}

// Uncounted says which games statistics leave out.
func Uncounted(stats player.Statistics) msg.Message {
	return msg.New("Not counted: {games}.").With("games",
		msg.Clauses(slices.Insert(slices.Clone(stats.Uncounted), 0, msg.New("games from a seed, a setup or an import, or with a bot"))...)).In(msg.Dim)
}

// NoRecord is what the statistics say of a game that has not been played.
var NoRecord = msg.New("No finished games yet.").In(msg.Dim)

// TrophyChart is the place, among a record's Charts, of the one that a game may draw as trophies.
const TrophyChart = 1

// Charts are those of a record: the one that every game has, and then its own.
func Charts(r player.Record) []game.Chart {
	analysis := r.Kind.Analyse(r.Totals)
	overall := game.Chart{
		Title: msg.Plural(r.Games, "{count} game. Streak {streak}, best {best}.", "{count} games. Streak {streak}, best {best}.").
			Int("streak", r.Streak).Int("best", r.BestStreak),
		Bars: []game.Bar{game.Share(analysis.Winning, r.Wins, r.Games)},
	}
	return append([]game.Chart{overall}, analysis.Charts...)
}

func recordLines(r player.Record, look ui.Look, layout ui.Layout) []paint.Text {
	if r.Games == 0 {
		return paint.Beside(nil, 2, layout.Say(NoRecord).Wrap(layout.Width-2))
	}
	art := map[int][]paint.Text{}
	if look.Trophies != nil {
		art[TrophyChart] = look.Trophies(r.Totals, layout)
	}
	return ui.ChartLines(Charts(r), art, paint.ColourOf(r.Kind.Colour), layout)
}

// Told is a notice's words, with any emoji if the screen can show one.
func Told(notice match.Notice, emoji bool) msg.Message {
	if emoji && notice.Emoji != "" {
		return msg.Join(notice.Text, msg.Raw(notice.Emoji))
	}
	return notice.Text
}
