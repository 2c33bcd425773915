package visit

import (
	"encoding/binary"
	"maps"
	"math/rand/v2"

	"parlour/internal/front"
	"parlour/internal/store"
)

// A series deals one game again and again. Each has its own random stream, so
// the same seed gives the same game whatever else was played first.
type series struct {
	stream   *rand.Rand
	options  front.Options
	flagged  bool          // the options came from the command line
	dealer   *front.Dealer // nil until needed
	preset   *front.Start  // from a setup file
	played   []string
	previous []byte // the setup of the round being played again
}

func (v *Visit) seriesOf(g *front.Game) *series {
	if v.series[g] == nil {
		seed := rand.Uint64()
		if v.config.Seed != nil {
			seed = *v.config.Seed
		}
		// PCG's first outputs are alike for neighbouring seeds; ChaCha8's are not.
		var key [32]byte
		binary.LittleEndian.PutUint64(key[:], seed)
		v.series[g] = &series{stream: rand.New(rand.NewChaCha8(key))}
	}
	return v.series[g]
}

// Preset fixes how a game's next round begins, or says what is wrong with the setup.
func (v *Visit) Preset(g *front.Game, setup []byte) error {
	start, err := v.resolve(g, setup)
	if err == nil {
		v.seriesOf(g).preset, v.seriesOf(g).flagged = &start, true
	}
	return err
}

func (v *Visit) resolve(g *front.Game, setup []byte) (front.Start, error) {
	if err := v.ready(g); err != nil {
		return front.Start{}, err
	}
	s := v.seriesOf(g)
	random := front.Fork(s.stream)
	resolved, err := s.dealer.Deal(front.Draw{Setup: setup, Previous: s.previous, Random: front.Fork(random), Now: v.Now(), Played: played{v, g}})
	return front.Start{Options: s.options, Setup: resolved, Random: random, Pool: v.pool()}, err
}

// Deal starts a new round of a game or, if it is one for a shared table, opens a table for it.
func (v *Visit) Deal(g *front.Game) (*Round, error) {
	if g.Seating != nil {
		return v.openTable(g)
	}
	s := v.seriesOf(g)
	counts := s.preset == nil && v.config.Seed == nil
	if s.preset == nil {
		start, err := v.resolve(g, nil)
		if err != nil {
			return nil, err
		}
		s.preset = &start
	}
	start := *s.preset
	start.Player, s.preset = v.name, nil
	open := g.Open
	if s.dealer.Open != nil {
		open = s.dealer.Open
	}
	opened, err := open(start)
	if err != nil {
		return nil, err
	}
	if s.dealer.Notice != "" {
		v.notify(s.dealer.Notice)
		s.dealer.Notice = ""
	}

	r := &Round{Round: opened, Game: g, visit: v, saved: store.Unsaved, record: &store.Game{
		Game: g.Name, Started: v.Now(), Options: g.Lasting(start.Options), Seats: opened.Seats(), Setup: start.Setup, Counts: counts && !opened.Friendly,
	}}
	if v.player != nil {
		if r.record.ID, err = v.player.FreeID(""); err == nil {
			r.player = v.player
		}
		v.warn(err)
	}
	return r, r.commit()
}

// Again deals a new round with the options of an earlier one. At a shared
// table it only asks for one, which the same round follows when it comes.
func (v *Visit) Again(r *Round) (*Round, error) {
	if r.Place != nil {
		return r, r.Place.Again()
	}
	s := v.seriesOf(r.Game)
	if s.dealer == nil || !maps.Equal(r.Game.Lasting(s.options), r.Options()) {
		if err := v.prepareOver(r.Game, r.Options(), nil); err != nil {
			return nil, err
		}
	}
	s.previous = r.record.Setup
	defer func() { s.previous = nil }()
	return v.Deal(r.Game)
}
