package front

import (
	"encoding/binary"
	"encoding/json"
	"math/rand/v2"

	"parlour/internal/paint"
	"parlour/internal/strictjson"
)

// A Visit is one person's time in the program: their settings, the options
// that they have chosen, and the luck that their games are dealt from.
type Visit struct {
	Games    []*Game
	Settings Settings

	series map[*Game]*series
}

// A series deals one game again and again. Each has its own random stream, so
// the same seed gives the same game whatever else was played first.
type series struct {
	options Options
	dealer  *Dealer // nil until needed, since preparing may read a large file
	stream  *rand.Rand
	preset  *Start
}

// NewVisit begins a visit whose luck all follows from a seed.
func NewVisit(games []*Game, settings Settings, seed uint64) *Visit {
	v := &Visit{Games: games, Settings: settings, series: map[*Game]*series{}}
	for _, g := range games {
		// PCG's first outputs are alike for neighbouring seeds; ChaCha8's are not.
		var key [32]byte
		binary.LittleEndian.PutUint64(key[:], seed)
		v.series[g] = &series{options: g.Defaults(), stream: rand.New(rand.NewChaCha8(key))}
	}
	return v
}

// Options returns the options that a game's next round will have.
func (v *Visit) Options(g *Game) Options { return v.series[g].options }

// SetOptions changes a game's options, unless they will not do.
func (v *Visit) SetOptions(g *Game, options Options) error {
	dealer, err := g.Prepare(options)
	if err != nil {
		return err
	}
	s := v.series[g]
	s.options, s.dealer, s.preset = options, &dealer, nil
	return nil
}

// Preset fixes how a game's next round begins, or says what is wrong with the setup.
func (v *Visit) Preset(g *Game, setup []byte) error {
	start, err := v.resolve(g, setup)
	if err == nil {
		v.series[g].preset = start
	}
	return err
}

func (v *Visit) resolve(g *Game, setup json.RawMessage) (*Start, error) {
	s := v.series[g]
	if s.dealer == nil {
		if err := v.SetOptions(g, s.options); err != nil {
			return nil, err
		}
	}
	random := Fork(s.stream)
	resolved, err := s.dealer.Deal(setup, Fork(random))
	return &Start{Options: s.options, Setup: resolved, Random: random}, err
}

// Deal starts a new round of a game.
func (v *Visit) Deal(g *Game) (*Round, error) {
	s := v.series[g]
	if s.preset == nil {
		if err := v.Preset(g, nil); err != nil {
			return nil, err
		}
	}
	start := *s.preset
	start.Player, s.preset = v.Settings.Name, nil
	round, err := g.Open(start)
	if err != nil {
		return nil, err
	}
	round.Game, round.Options = g, start.Options
	if s.dealer.Notice != "" {
		round.notices = append(round.notices, Report{Type: "notice", Text: paint.Orange.Text(s.dealer.Notice)})
		s.dealer.Notice = ""
	}
	return round, nil
}

// ReadSetup decodes a setup file's text, or returns an empty setup if there is none.
func ReadSetup[S any](data []byte) (S, error) {
	if data == nil {
		data = []byte("{}")
	}
	return strictjson.Decode[S](data)
}
