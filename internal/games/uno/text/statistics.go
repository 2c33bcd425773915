package text

import (
	"encoding/json"

	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
	"parlour/internal/msg"
)

// Summary says in a few words how a game stands. It reads the same aloud.
func Summary(s uno.Standing, _ bool) msg.Message {
	rivals := msg.Plural(s.Rivals, "{count} other", "{count} others")
	if s.Rivals == 1 {
		rivals = game.Seat{Name: s.Rival}.Label()
	}
	var summary msg.Message
	switch {
	case s.Won:
		summary = msg.New("against {rivals}: won, {points}").With("points", Points(s.Points))
	case s.Place > 0:
		summary = msg.New("against {rivals}: {place}").With("place", Place(s.Place))
	case s.Over:
		summary = msg.New("against {rivals}: lost")
	case s.Target > 0:
		summary = msg.New("against {rivals}, {score} points of {target}").Int("score", s.Points).Int("target", s.Target)
	case s.Rivals == 1:
		summary = msg.New("against {rivals}, {cards} to {theirs}").With("cards", CardCount(s.Cards)).Int("theirs", s.RivalCards)
	default:
		summary = msg.Plural(s.Cards, "against {rivals}, {count} card left", "against {rivals}, {count} cards left")
	}
	if summary = summary.With("rivals", rivals); s.Partner != "" {
		return msg.New("with {partner} {summary}").With("partner", game.Seat{Name: s.Partner}.Label()).With("summary", summary)
	}
	return summary
}

type rivalry struct {
	Opponent string `json:"opponent"`
	Games    int    `json:"games"`
	Wins     int    `json:"wins"`
}

// Analyse shows how a player has done against each kind of opponent.
func Analyse(totals game.Totals) game.Analysis {
	chart, rivalries := game.Chart{Title: msg.New("Won against each opponent:")}, []rivalry{}
	add := func(kind string, label msg.Message) {
		games, wins := uno.Tallies(kind)
		if r := (rivalry{kind, totals.Tally[games], totals.Tally[wins]}); r.Games > 0 {
			chart.Bars, rivalries = append(chart.Bars, game.Share(label, r.Wins, r.Games)), append(rivalries, r)
		}
	}
	add(game.Person, msg.New("people"))
	for _, level := range bot.Levels() {
		add(level.Name, level.Label)
	}
	analysis := totals.Analysis()
	analysis.Charts = []game.Chart{chart}
	analysis.Details = func() ([]byte, error) {
		return json.Marshal(struct {
			Opponents []rivalry `json:"opponents"`
		}{rivalries})
	}
	return analysis
}
