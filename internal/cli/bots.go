package cli

import (
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/term"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/outside"
	"parlour/internal/prose"
)

// botFlags are the flags that bring in outside programs. They are no game's options, since those are stored.
type botFlags struct {
	typed   []string
	seconds float64
}

func (c *call) registerBots() {
	flags := c.cmd.Flags()
	flags.StringArrayVar(&c.botFlags.typed, "bot", nil, "run a program of your own as a player, given as `NAME=COMMAND`")
	flags.Float64Var(&c.botFlags.seconds, "bot-timeout", 10, "give a bot `SECONDS` for each answer")
}

// readBots understands the flags, and seats the bots if the command's options say who plays.
func (c *call) readBots(options game.Options) error {
	const least, most = 0.1, 86400
	if seconds := c.botFlags.seconds; c.has("bot-timeout") && !c.has("bot") {
		return c.misuse("--bot-timeout goes with --bot")
	} else if c.has("bot-timeout") && !(seconds >= least && seconds <= most) {
		return c.misuse("--bot-timeout takes a number of seconds from 0.1 to 86400")
	}
	c.bots = outside.Config{Patience: time.Duration(c.botFlags.seconds * float64(time.Second)), Errors: c.errors}
	for _, typed := range c.botFlags.typed {
		bot, err := outside.Parse(typed)
		if err != nil {
			return err
		} else if slices.Contains(c.botNames(), bot.Name) {
			return misuse("two bots have the name " + prose.Quote(bot.Name) + "; change one")
		}
		c.bots.Bots = append(c.bots.Bots, bot)
	}
	if seater, ok := options.Seater(); ok {
		return c.seatBots(seater)
	}
	return nil
}

func (c *call) botNames() (names []string) {
	for _, bot := range c.bots.Bots {
		names = append(names, bot.Name)
	}
	return names
}

// seatBots marks the bots in the list of players. With no list they play a person, if that is usual, or else each other.
func (c *call) seatBots(seater game.Option) error {
	names, levels := c.botNames(), game.ValuesOf(seater.Type.Choices)
	players := game.Items(c.given[seater.Name])
	switch {
	case c.has(seater.Name):
	case len(names) == 0:
		return nil
	case game.Items(seater.Default)[0] == game.Person:
		players = append([]string{game.Person}, names...)
	case len(names) == 1:
		players = []string{names[0], seater.StandIn}
	default:
		players = slices.Clone(names)
	}
	for _, name := range names {
		if slices.Contains(levels, name) {
			return misuse("a bot cannot be called " + prose.Quote(name) + ", which --" + seater.Name + " already knows; choose another name")
		}
	}
	for seat, player := range players {
		if i := slices.Index(names, player); i >= 0 {
			players[seat] = c.bots.Bots[i].Kind
		} else if !slices.Contains(levels, player) {
			return game.NotAChoice(seater.Name, player, slices.Concat(levels, names))
		}
	}
	for _, bot := range c.bots.Bots {
		if !slices.Contains(players, bot.Kind) {
			return misuse("the bot " + bot.Name + " has no seat; add it to --" + seater.Name)
		}
	}
	if len(players) > 0 {
		c.given[seater.Name] = strings.Join(players, ",")
	}
	return nil
}

// startBots runs them for play. What would spoil the full screen is held until they are stopped.
func (c *call) startBots() (stop func(), err error) {
	config, held := c.bots, &tail{}
	if c.fullScreen() {
		config.Faults = func(fault game.Fault) { tellError(held, msg.English, fault) }
		if file, ok := c.errors.(term.File); ok && term.IsTerminal(file.Fd()) {
			config.Errors = held
		}
	}
	c.roster, err = outside.Start(config)
	return func() {
		c.roster.Close()
		held.writeTo(c.errors)
	}, err
}

// checkBotsPlay refuses a bot that has no seat in a saved game, since its name is probably a slip.
func (c *call) checkBotsPlay(seats []game.Seat) error {
	for _, bot := range c.bots.Bots {
		if !slices.ContainsFunc(seats, func(seat game.Seat) bool { return seat.Kind == bot.Kind }) {
			return game.Misuse(msg.New("that game has no bot called {name}").With("name", msg.Quote(bot.Name)))
		}
	}
	return nil
}

// A tail keeps the end of what is written to it, from any goroutine.
type tail struct {
	mu   sync.Mutex
	kept []byte
	cut  bool
}

func (t *tail) Write(more []byte) (int, error) {
	const most = 1 << 20
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.kept = append(t.kept, more...); len(t.kept) > most {
		t.kept, t.cut = t.kept[len(t.kept)-most:], true
	}
	return len(more), nil
}

func (t *tail) writeTo(output io.Writer) {
	if t.cut {
		tellError(output, msg.English, msg.New("only the last 1 MiB of the bots' standard error was kept; for all of it, add 2>FILE"))
	}
	if len(t.kept) > 0 {
		_, _ = output.Write(t.kept) // There is nowhere else to say it.
	}
}
