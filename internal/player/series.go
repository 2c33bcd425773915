package player

import (
	"context"
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/table"
)

// A Series is the games of one kind that a player deals. Each has its own random
// stream, so the same seed gives the same game whatever else was played first.
type Series struct {
	// Opening says how its next table is to be run.
	Opening table.Opening

	player *Player
	kind   game.Kind
	flags  game.Values   // from the command line
	dealer *match.Dealer // nil until needed, since it may read a large file
	preset *match.Deal   // from a setup file
	reread bool          // the dealer's file has been given another reading
	used   bool          // it has dealt, so its Unremembered options hold only for sequels
	luck   *rand.Rand
	played match.Played
	// note writes what the last deal has to be remembered by, if anything.
	note func(context.Context)
}

// Offered lists the games that the player can play by themselves. An occasion needs the computer that it is run from.
func (p *Player) Offered() []game.Kind {
	return slices.DeleteFunc(p.Specs.AtHome(), func(kind game.Kind) bool { return kind.Occasion && p.Remote != nil })
}

// Series returns the player's series of a kind of game.
func (p *Player) Series(kind game.Kind) *Series {
	if p.series[kind] == nil {
		p.series[kind] = &Series{player: p, kind: kind, luck: p.newLuck()}
	}
	return p.series[kind]
}

func (p *Player) newLuck() *rand.Rand {
	seed := rand.Uint64()
	if p.config.Seed != nil {
		seed = *p.config.Seed
	}
	// PCG's first outputs are alike for neighbouring seeds; ChaCha8's are not.
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	return rand.New(rand.NewChaCha8(key))
}

// Preset fixes how the first game begins, or says what is wrong with the setup.
func (s *Series) Preset(ctx context.Context, setup []byte) error {
	settled, err := s.Dealer()
	if err != nil {
		return err
	}
	// Starting from the options in force, no list is read twice and no notice is given twice.
	flags := game.Values{}
	for name := range s.flags {
		flags[name] = settled.Values[name]
	}
	return s.settle(settled.Values, flags, func(dealer *match.Dealer) error {
		s.luck = s.player.newLuck()
		deal, err := dealer.Deal(game.Draw{Setup: setup, Random: s.luck, Played: played{ctx, s}})
		if err == nil {
			s.preset = &deal
		}
		return err
	})
}

// Deal starts the next game or, if it is one for a table, opens a table for it.
func (s *Series) Deal(ctx context.Context) (*Game, error) {
	defer s.Remember(ctx)
	return s.Offer(ctx)
}

// Remember stores what has been dealt, so that it does not soon come again.
func (s *Series) Remember(ctx context.Context) {
	if s.note != nil {
		s.note(ctx)
		s.note = nil
	}
}

// Offer is Deal for a game that may never be looked at. It leaves Remember until it is.
func (s *Series) Offer(ctx context.Context) (*Game, error) {
	dealer, err := s.Dealer()
	if err != nil {
		return nil, err
	} else if s.kind.AtTable() {
		return s.player.sitAt(s.player.Tables().Open(s.kind, dealer.Values, s.player.name, s.Opening))
	}
	m, err := s.newMatch(ctx, game.Draw{})
	if err != nil {
		return nil, err
	}
	return s.player.SitWith(m), nil
}

func (s *Series) newMatch(ctx context.Context, draw game.Draw) (*match.Match, error) {
	p, deal := s.player, s.preset
	ranked := deal == nil && p.config.Seed == nil
	s.preset, s.used = nil, true
	if deal == nil {
		draw.Random, draw.Played, draw.Seeded = s.luck, played{ctx, s}, p.config.Seed != nil
		if p.store != nil {
			draw.Past = func() ([]game.Past, error) { return p.History.past(ctx, s.kind) }
		}
		fresh, err := s.dealer.Deal(draw)
		if err != nil {
			return nil, err
		}
		deal = &fresh
	}
	if !s.dealer.Notice.IsZero() {
		p.notify(s.dealer.Notice)
		s.dealer.Notice = msg.Message{}
	}
	return match.New(ctx, p.env(), *deal, []string{p.name}, ranked)
}

// played implements game.Played for one deal. Without a store, or with a seed,
// whose games must not depend on earlier runs, it remembers this run alone.
type played struct {
	ctx context.Context
	*Series
}

func (p played) stored() bool { return p.player.store != nil && p.player.config.Seed == nil }

func (p played) Recall() []string {
	if p.stored() && !p.player.warned {
		items, err := p.player.store.Played(p.ctx, p.kind.Name)
		p.player.warn(err)
		if err == nil {
			p.played = items
		}
	}
	return p.played
}

func (p played) Note(item string, forget []string) {
	p.played.Note(item, forget)
	if p.stored() {
		p.note = func(ctx context.Context) { p.player.warn(p.player.store.NotePlayed(ctx, p.kind.Name, item, forget)) }
	}
}
