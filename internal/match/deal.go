package match

import (
	"encoding/json"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// A Dealer deals one game after another by the same options.
type Dealer struct {
	Kind game.Kind
	// Values is complete, and means the same from any folder.
	Values game.Values
	Config game.Config
	// Notice is anything that the player should be told before the first game.
	Notice msg.Message
}

// NewDealer checks some options, and reads whatever they name.
// If only that fails, the error comes with a dealer, which can be shown and changed but cannot deal.
func NewDealer(kind game.Kind, values game.Values) (*Dealer, error) {
	config, err := kind.Configure(values)
	if err != nil {
		return nil, err
	}
	options := config.Options()
	d := &Dealer{Kind: kind, Values: options.Defaults().With(values), Config: config}
	for _, name := range options.Files() {
		if absolute, err := filepath.Abs(values[name]); err == nil && values[name] != "" {
			d.Values[name] = absolute
		}
	}
	d.Notice, err = config.Prepare()
	return d, err
}

// A Deal is a complete setup, with the luck that its game will go on with.
type Deal struct {
	*Dealer
	Setup json.RawMessage
	// Seated is for game.Start.
	Seated []int
	luck   *rand.Rand
}

// Deal decides how a game begins. It takes the same from the draw's stream whatever the game then uses.
func (d *Dealer) Deal(draw game.Draw) (Deal, error) {
	luck := game.Fork(draw.Random)
	draw.Random, draw.Now = game.Fork(luck), time.Now()
	setup, err := d.Config.Deal(draw)
	return Deal{Dealer: d, Setup: setup, luck: luck}, err
}

// Played implements game.Played in memory.
type Played []string

// Recall implements game.Played.
func (p *Played) Recall() []string { return *p }

// Note implements game.Played.
func (p *Played) Note(item string, forget []string) {
	forgotten := map[string]bool{}
	for _, old := range forget {
		forgotten[old] = true
	}
	*p = append(slices.DeleteFunc(*p, func(old string) bool { return forgotten[old] }), item)
}
