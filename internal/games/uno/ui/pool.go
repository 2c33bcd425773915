package ui

import (
	"parlour/internal/front"
	"parlour/internal/game"
	"parlour/internal/games/uno"
)

// pooled is a computer player whose searches wait for a place in a pool.
type pooled struct {
	bot  game.Bot[uno.MatchView, uno.Event]
	pool front.Pool
}

func (p pooled) Move(v uno.MatchView, events []uno.Event) (move string) {
	p.pool.Do(func() { move = p.bot.Move(v, events) })
	return move
}

// pooledCoach is the same for the coach, who searches as hard does.
type pooledCoach struct {
	coach coach
	pool  front.Pool
}

func (p pooledCoach) Hint(seen past, to front.Audience) (reports []front.Report, err error) {
	p.pool.Do(func() { reports, err = p.coach.Hint(seen, to) })
	return reports, err
}

func (p pooledCoach) Review(seen past, to front.Audience) (reports []front.Report, err error) {
	p.pool.Do(func() { reports, err = p.coach.Review(seen, to) })
	return reports, err
}
