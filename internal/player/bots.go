package player

import (
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/shell"
)

// absentBots names the outside programs that some options seat, but for which this run has no command.
func (p *Player) absentBots(kind game.Kind, values game.Values) []string {
	return slices.DeleteFunc(kind.Options().Outsiders(values), p.config.Bots.Has)
}

// noteAbsentBots says who plays for them in a game that is taken up again, and how to have them back.
func (p *Player) noteAbsentBots(m *match.Match) {
	record := m.Record()
	absent := p.absentBots(m.Kind, record.Options)
	if len(absent) == 0 || m.Status().Over {
		return
	}
	arguments := []string{"resume", record.ID}
	for _, name := range m.Kind.Options().Outsiders(record.Options) {
		arguments = append(arguments, "--bot", shell.Join(name+"=COMMAND"))
	}
	seater, _ := m.Kind.Options().Seater()
	p.notify(msg.New("A bot's command is never saved, so the computer, at {level}, plays for {bots}. To change that, leave and run: {command}").
		Str("level", seater.StandIn).With("bots", msg.And(msg.Each(absent, msg.Raw)...)).With("command", p.Suggest(strings.Join(arguments, " "))))
}
