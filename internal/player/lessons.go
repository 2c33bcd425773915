package player

import (
	"context"
	"slices"
	"sync"

	"parlour/internal/game"
	"parlour/internal/store"
)

// mostLessons bounds what one player can make a server learn for each game.
const mostLessons = 500

// lessons is what one player has taught the computer. An agent reads it from a goroutine of its own.
type lessons struct {
	// store is nil if nothing is saved, or if there is a seed, whose games must not depend on earlier runs.
	store *store.Player

	mu      sync.Mutex
	thisRun map[string][]string // by game: those that the store will not give back, the latest first
}

func (l *lessons) at(ctx context.Context, kind string) []string {
	var stored []string
	if l.store != nil {
		stored, _ = l.store.Lessons(ctx, kind, mostLessons) // The computer can play without them.
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	all := slices.Concat(l.thisRun[kind], stored)
	return all[:min(len(all), mostLessons)]
}

// lessons returns those of whoever the player now is.
func (p *Player) lessons() *lessons {
	if p.taught[p.name] == nil {
		p.taught[p.name] = &lessons{thisRun: map[string][]string{}}
		if p.config.Seed == nil {
			p.taught[p.name].store = p.store
		}
	}
	return p.taught[p.name]
}

// Play makes a move, as match.Match.Play does, and keeps any lesson that ends a game at home.
func (g *Game) Play(ctx context.Context, seat int, move string, at int) error {
	if err := g.source.Play(ctx, seat, move, at); err != nil || g.Match == nil {
		return err
	}
	if l, status := g.player.lessons(), g.Match.Status(); status.Over && (l.store == nil || !status.Saved) {
		if lesson := game.LessonIn(EntryOf(g.Match).Standing); lesson != "" {
			l.mu.Lock()
			defer l.mu.Unlock()
			l.thisRun[g.Kind.Name] = slices.Insert(l.thisRun[g.Kind.Name], 0, lesson)
		}
	}
	return nil
}
