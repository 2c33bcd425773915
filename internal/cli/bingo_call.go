package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"parlour/internal/front"
	party "parlour/internal/games/bingo/party/ui"
	"parlour/internal/visit"
)

func callCommand(h *host) *cobra.Command {
	var flags playFlags
	// Calling makes no cards, so it takes none of their options.
	own := &front.Game{Flags: slices.DeleteFunc(party.Game(h.shelf, nil).Flags, func(f front.Flag) bool {
		return f.Name == "count" || f.Name == "size" || f.Name == "per-page"
	})}
	own.Flags[0].Default, own.Flags[0].Usage = "", "call this `KIND` of bingo for people with their own cards"
	cmd := &cobra.Command{
		Use:     "call [ID]",
		Short:   "Call the balls of a party, and check its claims",
		Example: "  parlour bingo call\n  parlour bingo call k3f9ab\n  parlour bingo call --kind 90",
		Args:    arguments(0, 1, ""),
		RunE: func(cmd *cobra.Command, args []string) error {
			options, err := givenOptions(cmd, own)
			if err != nil {
				return err
			}
			if len(options) > 0 && (len(args) > 0 || options["kind"] == "") {
				return usageError(cmd, "give a party's ID, or --kind and its options for a new one")
			}
			v, err := flags.visit(cmd, h)
			if err != nil {
				return err
			}
			var round *visit.Round
			if len(options) > 0 {
				round, err = newParty(v, options.With("count", "0"))
			} else {
				round, err = savedParty(v, args)
			}
			if err != nil {
				return err
			}
			return flags.playRound(cmd.Context(), h, v, round)
		},
	}
	registerOptions(cmd, own)
	flags.register(cmd)
	flags.registerJSON(cmd)
	flags.registerNoSave(cmd)
	return cmd
}

// newParty takes no remembered option, since a command line says all that it wants.
func newParty(v *visit.Visit, given front.Options) (*visit.Round, error) {
	g := v.Game(party.Name)
	options, err := g.Complete(given)
	if err == nil {
		err = v.UseFlags(g, options)
	}
	if err != nil {
		return nil, err
	}
	return v.Deal(g)
}

// savedParty resumes the party named, or else the last one that has not ended.
func savedParty(v *visit.Visit, ids []string) (*visit.Round, error) {
	if len(ids) == 0 {
		id, err := v.FindHosted(party.Name)
		if err != nil {
			return nil, err
		}
		if id == "" {
			return nil, errors.New("there is no party to call; make one with parlour bingo cards, or add --kind 75 if people have their own cards")
		}
		ids = []string{id}
	}
	v.BecomeHost(ids[0])
	round, err := v.Resume(ids[0])
	if err == nil && round.Game.Name != party.Name {
		return nil, errors.New("that game is not a bingo party; to go on with it, run: parlour resume " + round.ID())
	}
	return round, err
}
