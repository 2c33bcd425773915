package front

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"

	"parlour/internal/game"
	"parlour/internal/prose"
	"parlour/internal/table"
)

// ErrOnlyWatching refuses an onlooker's move.
const ErrOnlyWatching game.Refusal = "You are watching this game, not playing it."

// Seating says who can sit at a game's shared table.
type Seating struct {
	// Name is what people call the game when they open a table.
	Name string
	// Least and Most bound the number of people.
	Least func(Options) int
	Most  int
	// LongTurns is set if moves in a row by one seat are one turn, which the computer finishes for somebody who is away.
	LongTurns bool
	// Reflexes is set if people race the computer to move out of turn, which then waits twice as long.
	Reflexes bool
	// About says in a few words what will be played.
	About func(Options) string
	// Computers, if set, names the computer players who will make up the numbers.
	Computers func(options Options, people int) []string
}

// PeopleSeats gives each person a seat.
func PeopleSeats(names []string) []table.Seat {
	seats := make([]table.Seat, len(names))
	for i, name := range names {
		seats[i] = table.Seat{Name: name, Kind: table.Person}
	}
	return seats
}

// Timing is how long a shared table waits.
type Timing struct {
	// Turn is the time that a person has for a move, and Delay the pause before a computer's.
	Turn, Delay time.Duration
}

// The options that make a Timing, in seconds.
const (
	timerFlag, defaultTimer, shortestTimer, longestTimer = "timer", "60", 1, 600
	delayFlag, longestDelay                              = "delay", 30
)

// TimerFlag is the option of a table where people take turns.
func TimerFlag() Flag {
	return Flag{Name: timerFlag, Default: defaultTimer, Usage: "give each person `SECONDS` to move, before the computer moves for them"}
}

// DelayFlag is the option of a table where something happens by itself.
func DelayFlag(seconds, before string) Flag {
	return Flag{Name: delayFlag, Default: seconds, Usage: "wait `SECONDS` before " + before}
}

// TimerField is TimerFlag on an options screen.
func TimerField(options Options) Field {
	return secondsField(options, timerFlag, "Turn timer", "After this long, the computer moves for you.", "15", "30", "60", "120", "300")
}

// DelayField is DelayFlag on an options screen.
func DelayField(options Options, before string, choices ...string) Field {
	return secondsField(options, delayFlag, "Delay", "The pause before "+before+".", choices...)
}

func secondsField(options Options, flag, label, help string, choices ...string) Field {
	field := options.Choice(flag, label, help, choices...)
	field.Value += " s"
	return field
}

// TimingOf understands a table's options, or says what is wrong with them.
func TimingOf(options Options) (Timing, error) {
	turn, turnErr := seconds(timerFlag, cmp.Or(options[timerFlag], defaultTimer), shortestTimer, longestTimer)
	delay, delayErr := seconds(delayFlag, cmp.Or(options[delayFlag], "1"), 0, longestDelay)
	return Timing{turn, delay}, cmp.Or(turnErr, delayErr)
}

func seconds(flag, text string, least, most float64) (time.Duration, error) {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || n < least || n > most {
		return 0, UsageError(fmt.Sprintf("--%s takes a number of seconds from %g to %g, not %s", flag, least, most, prose.Quote(text)))
	}
	return time.Duration(n * float64(time.Second)), nil
}
