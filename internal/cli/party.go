package cli

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/game"
	"parlour/internal/games/bingo/spec"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
)

// callersSeat is that of a party's caller.
const callersSeat = 0

// switchMoves gives, for each option that a caller can change at any time, the move for each of its values.
var switchMoves = map[string]map[string]string{
	"clues":     {"true": "clues on", "false": "clues off"},
	"marking":   {"self": "marking self", "auto": "marking auto"},
	"nicknames": {"true": "nicknames on", "false": "nicknames off"},
	"skip":      {"true": "skip on", "false": "skip off"},
}

func callCommand(h *host) *cobra.Command {
	// Calling makes no cards, so it takes none of their options.
	options := slices.DeleteFunc(h.party().Options(), func(o game.Option) bool { return slices.Contains([]string{"count", "free", "per-page"}, o.Name) })
	for i, o := range options {
		switch o.Name {
		case "kind":
			options[i].Default, options[i].Usage = "", "call this `KIND` of bingo for people with their own cards"
		case "rounds":
			options[i].Usage = "play `N` rounds, up to 12"
		case "title":
			options[i].Usage = "give the party a `TITLE`"
		}
	}
	var again bool
	cmd := h.command(&cobra.Command{
		Use: "call [ID]", Short: "Call the balls of a party, and check its claims", Args: arguments(0, 1, ""),
		Long: `Call the party whose cards have an ID, or the last one that has not ended, and check its claims.
--clues, --marking, --skip and --nicknames change how it is called from now on.
The game's other options go with --kind, which starts a party for people who have their own cards.`,
		Example: "  parlour bingo call\n  parlour bingo call k3f9ab --nicknames\n  parlour bingo call --kind 90 --rounds 6 --pattern line,two-lines,full",
	}, options, plays|protocol|noSave, func(c *call) error {
		if again && len(c.args) == 0 {
			return c.misuse("--again needs the ID that is on the cards")
		} else if c.given["kind"] != "" && len(c.args) == 0 {
			c.given["count"] = "0"
			return c.play(c.newParty())
		} else if slices.ContainsFunc(slices.Collect(maps.Keys(c.given)), func(name string) bool { return switchMoves[name] == nil }) {
			return c.misuse("give a party's ID, or --kind and its options for a new one")
		} else if err := options.Pick("marking").Set(c.given); err != nil {
			return err
		}
		g, err := c.savedParty(again)
		if err == nil {
			err = c.setSwitches(g.Match)
		}
		return c.play(g, err)
	})
	cmd.Flags().BoolVar(&again, "again", false, "if the party has ended, play again with the same cards")
	return cmd
}

// setSwitches makes the moves that flags ask for, unless any means nothing in the game. The rules offer only those that would change something.
func (c *call) setSwitches(party *match.Match) error {
	if len(c.given) == 0 {
		return nil
	}
	var moves []string
	legal := party.Frame(callersSeat, match.NoEvents).Legal
	for _, name := range slices.Sorted(maps.Keys(c.given)) {
		if !slices.ContainsFunc(legal, func(move string) bool { return strings.HasPrefix(move, name+" ") }) {
			return game.Misuse(msg.New("--{flag} means nothing in this party").Str("flag", name))
		} else if move := switchMoves[name][strings.ToLower(c.given[name])]; slices.Contains(legal, move) {
			moves = append(moves, move)
		}
	}
	for _, move := range moves {
		if err := c.moveAsCaller(party, move); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) moveAsCaller(party *match.Match, move string) error {
	return party.Play(c.ctx, callersSeat, move, match.Anytime)
}

func (h *host) party() game.Kind {
	kind, _ := h.Specs.Find(spec.Party) // It is one of the games.
	return kind
}

// newParty takes no remembered option but a file's reading, since a command line says all that it wants.
func (c *call) newParty() (*player.Game, error) {
	series := c.player.Series(c.party())
	options := slices.DeleteFunc(c.party().Options(), func(o game.Option) bool { return o.Needs != "" })
	if err := series.UseFlags(options.Defaults().With(c.given)); err != nil {
		return nil, err
	}
	return series.Deal(c.ctx)
}

// savedParty resumes the live game of the party named, or else the last one that has not ended.
func (c *call) savedParty(again bool) (_ *player.Game, err error) {
	p, id := c.player, strings.Join(c.args, "")
	if len(c.args) == 0 {
		if id, err = p.FindOccasion(c.ctx, c.party()); err != nil {
			return nil, err
		} else if id == "" {
			return nil, msg.New("there is no party to call; add --kind 75 if people have their own cards, or make one with: {command}").
				With("command", p.Suggest("bingo cards -o cards.html"))
		}
		p.BecomeOwner(c.ctx, id)
	} else {
		id = p.Latest(c.ctx, id)
	}
	open := p.Resume
	if again {
		open = p.Revive
	}
	g, err := open(c.ctx, id)
	if errors.Is(err, player.ErrOver) && !again {
		return nil, msg.New("game {id} is over; to play again with the same cards, run: {command}").Str("id", id).With("command", p.Suggest("bingo call "+id+" --again"))
	} else if err == nil && g.Kind != c.party() {
		return nil, msg.New("that game is not a bingo party; to go on with it, run: {command}").With("command", p.Suggest("resume "+g.Match.Status().ID))
	}
	return g, err
}
