// Package outside runs other people's programs as players. A command comes
// only from this run's flags, and goes nowhere but to the system.
package outside

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// A Bot is a name, and the command that plays under it.
type Bot struct {
	Name string
	// Kind is that of its seats.
	Kind    string
	command []string
}

// Parse reads NAME=COMMAND. The command is split as a shell would split it, but no shell runs it.
func Parse(flag string) (Bot, error) {
	name, command, _ := strings.Cut(flag, "=")
	kind, named := game.OutsiderKind(strings.TrimSpace(name))
	words, err := split(command)
	switch {
	case err != nil:
		return Bot{}, game.Misuse(msg.New("the command of --bot {name} has a quote or a backslash that is not finished").With("name", msg.Quote(name)))
	case len(words) == 0:
		return Bot{}, game.Misuse(msg.New(`--bot takes NAME=COMMAND, as in --bot "ada=python3 ada.py", not {value}`).With("value", msg.Quote(flag)))
	case !named:
		return Bot{}, game.Misuse(msg.New("a bot's name is one word of up to 20 letters, digits and hyphens, not {name}").With("name", msg.Quote(name)))
	}
	for i, word := range words { // The user's shell leaves it alone, since it is in quotes.
		if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(word, "~/") {
			words[i] = home + word[1:]
		}
	}
	name, _ = game.OutsiderName(kind)
	return Bot{name, kind, words}, nil
}

// Config says which bots there are, and how they are run.
type Config struct {
	Bots []Bot
	// Patience is how long one has for each answer.
	Patience time.Duration
	// Errors takes their standard error. It is written to from several goroutines.
	Errors io.Writer
	// Faults, if set, takes each fault with its frame, for a screen that has no room for one.
	Faults func(game.Fault)
}

// A Roster is the programs that play one game after another. A nil one has none.
type Roster struct {
	config Config

	mu       sync.Mutex
	programs map[place]*program
}

// A place is one of a bot's seats in a game. Each has a process, so that none is shown two hands.
type place struct {
	kind string
	nth  int
}

// Start runs each bot, so that one which cannot be run is known of before anything is dealt.
func Start(config Config) (*Roster, error) {
	r := &Roster{config: config, programs: map[place]*program{}}
	for _, bot := range config.Bots {
		if _, err := r.program(place{kind: bot.Kind}).running(); err != nil {
			r.Close()
			return nil, err
		}
	}
	return r, nil
}

// Has reports whether there is a bot with a name.
func (r *Roster) Has(name string) bool {
	return r != nil && slices.ContainsFunc(r.config.Bots, func(bot Bot) bool { return bot.Name == name })
}

// Agent returns one to play a seat for one game, or nil if the seat is none of these bots'.
func (r *Roster) Agent(kind game.Kind, seats []game.Seat, seat int) game.Agent {
	if name, ok := game.OutsiderName(seats[seat].Kind); !ok || !r.Has(name) {
		return nil
	}
	at := place{kind: seats[seat].Kind}
	for _, earlier := range seats[:seat] {
		if earlier.Kind == at.kind {
			at.nth++
		}
	}
	return &agent{program: r.program(at), kind: kind}
}

func (r *Roster) program(at place) *program {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.programs[at] == nil {
		i := slices.IndexFunc(r.config.Bots, func(bot Bot) bool { return bot.Kind == at.kind })
		r.programs[at] = &program{Bot: r.config.Bots[i], config: &r.config}
	}
	return r.programs[at]
}

// Close ends every process, once the games have stopped.
func (r *Roster) Close() {
	if r == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	var closing sync.WaitGroup
	for _, p := range r.programs {
		if p.process != nil {
			closing.Go(p.process.dismiss)
		}
	}
	closing.Wait()
}

// A program is a bot in one place. After a fault, the next game has a new process.
type program struct {
	Bot
	config *Config

	mu      sync.Mutex
	process *process
}

func (p *program) running() (_ *process, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.process == nil || p.process.killed.Load() {
		if p.process, err = start(p.command, p.config.Errors); err != nil {
			return nil, p.cannotRun(err)
		}
	}
	return p.process, nil
}

func (p *program) cannotRun(err error) error {
	why := msg.New("cannot run the bot {name}: {cause}").Because(err)
	_, statErr := os.Stat(p.command[0])
	switch {
	case statErr == nil && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)):
		why = msg.New("cannot run the bot {name}: {program} is not on the PATH; write ./{program}, or put the program that runs it first")
	case errors.Is(err, exec.ErrNotFound), statErr != nil && errors.Is(err, os.ErrNotExist):
		why = msg.New("cannot run the bot {name}: there is no program {program}")
	case statErr == nil:
		why = msg.New("cannot run the bot {name}: {cause}; a script may need the program that runs it, as in python3 {program}").Because(err)
	}
	return why.Str("name", p.Name).Str("program", p.command[0])
}
