package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/game"
	"parlour/internal/games/bingo/spec"
	"parlour/internal/msg"
	"parlour/internal/player"
)

func callCommand(h *host) *cobra.Command {
	var flags playFlags
	// Calling makes no cards, so it takes none of their options.
	options := slices.DeleteFunc(party(h).Options(), func(o game.Option) bool { return slices.Contains([]string{"count", "size", "per-page"}, o.Name) })
	options[0].Default, options[0].Usage = "", "call this `KIND` of bingo for people with their own cards"
	cmd := &cobra.Command{
		Use:     "call [ID]",
		Short:   "Call the balls of a party, and check its claims",
		Example: "  parlour bingo call\n  parlour bingo call k3f9ab\n  parlour bingo call --kind 90",
		Args:    arguments(0, 1, ""),
		RunE: func(cmd *cobra.Command, args []string) error {
			given, err := givenValues(cmd, options)
			if err != nil {
				return err
			}
			if len(given) > 0 && (len(args) > 0 || given["kind"] == "") {
				return usageError(cmd, "give a party's ID, or --kind and its options for a new one")
			}
			return flags.runGame(h, func(ctx context.Context, p *player.Player, ids []string) (*player.Game, error) {
				if len(given) > 0 {
					return newParty(ctx, p, party(h), given.With(game.Values{"count": "0"}))
				}
				return savedParty(ctx, p, party(h), ids)
			})(cmd, args)
		},
	}
	registerOptions(cmd, options)
	flags.register(cmd)
	flags.registerJSON(cmd)
	flags.registerNoSave(cmd)
	return cmd
}

func party(h *host) game.Kind {
	kind, _ := h.specs.Find(spec.Party) // It is one of the games.
	return kind
}

// newParty takes no remembered option, since a command line says all that it wants.
func newParty(ctx context.Context, p *player.Player, kind game.Kind, given game.Values) (*player.Game, error) {
	if err := p.Series(kind).UseFlags(kind.Options().Defaults().With(given)); err != nil {
		return nil, err
	}
	return p.Series(kind).Deal(ctx)
}

// savedParty resumes the party named, or else the last one that has not ended.
func savedParty(ctx context.Context, p *player.Player, kind game.Kind, ids []string) (_ *player.Game, err error) {
	id := strings.Join(ids, "")
	if len(ids) == 0 {
		if id, err = p.FindOccasion(ctx, kind); err != nil {
			return nil, err
		} else if id == "" {
			return nil, msg.New("there is no party to call; make one with parlour bingo cards, or add --kind 75 if people have their own cards")
		}
	}
	p.BecomeOwner(ctx, id)
	g, err := p.Resume(ctx, id)
	if err == nil && g.Kind != kind {
		return nil, msg.New("that game is not a bingo party; to go on with it, run: {command}").Str("command", p.Command("resume "+g.Match.Status().ID))
	}
	return g, err
}
