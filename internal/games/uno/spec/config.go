package spec

import (
	"slices"
	"strconv"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// Config is UNO's options. Its zero value is for a game at home.
type Config struct {
	// Players holds the kind of each seat, at home.
	Players []string
	company game.Company

	preset        string
	with, without []string
	target        string

	atTable     bool
	seats       int
	computer    string
	turn, delay time.Duration
}

// Check implements game.Config.
func (c *Config) Check() error {
	if n := len(c.Players); !c.atTable && (n < uno.MinSeats || n > uno.MaxSeats) {
		return game.Misuse(msg.New("--players needs {least} to {most} players, with commas between, not {players}").
			Int("least", uno.MinSeats).Int("most", uno.MaxSeats).Int("players", n))
	}
	if both := switchesOf(c.with) & switchesOf(c.without); both != 0 {
		return game.Misuse(msg.New("{switch} is in both --with and --without; choose one").Str("switch", switchNames(both)[0]))
	}
	if target, err := strconv.Atoi(c.target); c.target != "" && (err != nil || target < 1 || target > uno.MaxTarget) {
		return game.Misuse(msg.New("--to takes a number of points from 1 to {most}, not {value}").Int("most", uno.MaxTarget).With("value", msg.Quote(c.target)))
	}
	if switchesOf(c.with)&uno.MixedStacking != 0 && switchesOf(c.without)&uno.Stacking != 0 {
		return game.Misuse(msg.New("mixed-stacking turns on stacking, which is in --without; choose one"))
	}
	if err := c.InForce().Check(4); err != nil { // Any rules suit four.
		return game.Misuse(msg.Of(err))
	}
	return c.checkCompany()
}

// InForce is the rules that the options come to.
func (c *Config) InForce() uno.Rules {
	rules := c.presetRules()
	target, _ := strconv.Atoi(c.target) // It is blank, or has been checked.
	rules.On, rules.Target = rules.On&^switchesOf(c.without)|switchesOf(c.with), int16(target)
	if rules.Has(uno.MixedStacking) {
		rules.On |= uno.Stacking
	}
	return rules
}

// size is the number of seats that the options ask for.
func (c *Config) size() int {
	if c.atTable {
		return c.seats
	}
	return len(c.Players)
}

func (c *Config) presetRules() uno.Rules {
	if c.preset == "official" {
		return uno.Official()
	}
	return uno.Parlour()
}

func switchesOf(names []string) uno.Switch {
	var switches uno.Switch
	for _, s := range uno.Switches() {
		if slices.Contains(names, s.String()) {
			switches |= s
		}
	}
	return switches
}

func switchNames(switches uno.Switch) []string {
	var names []string
	for _, s := range uno.Switches() {
		if switches&s != 0 {
			names = append(names, s.String())
		}
	}
	return names
}

// Rules implements game.Config.
func (c *Config) Rules() []game.Section { return text.Rules(c.InForce()) }

// Moves implements game.Config.
func (c *Config) Moves() []game.Usage { return text.Moves(c.InForce()) }

// Seating implements game.Config.
func (c *Config) Seating() game.Seating {
	filler, _ := bot.Find(c.computer)
	return game.Seating{
		Least: 1, Most: uno.MaxSeats, About: text.DescribeRules(c.InForce()), Seats: c.seats, Filler: filler.Label,
		Turn: c.turn, Delay: c.delay, Pairs: c.InForce().Has(uno.Partners), LongTurns: true, Reflexes: true,
	}
}

// Prepare implements game.Config. The options name nothing to read, but it is here that they must suit the seats.
func (c *Config) Prepare() (none msg.Message, _ error) {
	err := c.InForce().Check(c.size())
	if err == nil {
		return none, nil
	}
	flag := "players"
	if c.atTable {
		flag = "seats"
	}
	return none, game.SeatsError{UsageError: game.UsageError{Message: msg.New("{cause}; change --{flag}").Because(err).Str("flag", flag)}}
}
