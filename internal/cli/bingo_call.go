package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/game"
	"parlour/internal/games/bingo/spec"
	"parlour/internal/msg"
	"parlour/internal/player"
)

func callCommand(h *host) *cobra.Command {
	// Calling makes no cards, so it takes none of their options.
	options := slices.DeleteFunc(h.party().Options(), func(o game.Option) bool { return slices.Contains([]string{"count", "size", "per-page"}, o.Name) })
	options[0].Default, options[0].Usage = "", "call this `KIND` of bingo for people with their own cards"
	return h.command(&cobra.Command{
		Use: "call [ID]", Short: "Call the balls of a party, and check its claims", Args: arguments(0, 1, ""),
		Example: "  parlour bingo call\n  parlour bingo call k3f9ab\n  parlour bingo call --kind 90",
	}, options, plays|protocol|noSave, func(c *call) error {
		switch {
		case len(c.given) == 0:
			return c.play(c.savedParty())
		case len(c.args) > 0 || c.given["kind"] == "":
			return c.misuse("give a party's ID, or --kind and its options for a new one")
		}
		c.given["count"] = "0"
		return c.play(c.newParty())
	})
}

func (h *host) party() game.Kind {
	kind, _ := h.specs.Find(spec.Party) // It is one of the games.
	return kind
}

// newParty takes no remembered option, since a command line says all that it wants.
func (c *call) newParty() (*player.Game, error) {
	series := c.player.Series(c.party())
	if err := series.UseFlags(c.party().Options().Defaults().With(c.given)); err != nil {
		return nil, err
	}
	return series.Deal(c.ctx)
}

// savedParty resumes the party named, or else the last one that has not ended.
func (c *call) savedParty() (_ *player.Game, err error) {
	p, id := c.player, strings.Join(c.args, "")
	if len(c.args) == 0 {
		if id, err = p.FindOccasion(c.ctx, c.party()); err != nil {
			return nil, err
		} else if id == "" {
			return nil, msg.New("there is no party to call; make one with parlour bingo cards, or add --kind 75 if people have their own cards")
		}
	}
	p.BecomeOwner(c.ctx, id)
	g, err := p.Resume(c.ctx, id)
	if err == nil && g.Kind != c.party() {
		return nil, msg.New("that game is not a bingo party; to go on with it, run: {command}").Str("command", p.Command("resume "+g.Match.Status().ID))
	}
	return g, err
}
