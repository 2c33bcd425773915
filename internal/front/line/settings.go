package line

import (
	"context"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
)

var nameQuestion = msg.New("What is your name?")

func (c *Console) chooseSettings(ctx context.Context) error {
	p := c.player
	_, err := c.fill(ctx, msg.New("Settings"), func() []item {
		items := []item{{msg.New("Name"), nameOr(p.Name(), "(none)"), msg.New("What the games call you. Your games stay yours if you change it."), func() error {
			return c.askName(ctx, p.Rename)
		}}}
		for _, setting := range p.Settings.Offered(player.InLines) {
			items = append(items, c.settingItem(ctx, setting))
		}
		if p.CanBeDeleted() {
			items = append(items, item{label: msg.New("Delete me"), help: p.Retention(), open: func() error { return c.deletePlayer(ctx) }})
		}
		return items
	})
	return err
}

func (c *Console) settingItem(ctx context.Context, setting game.Setting) item {
	row := game.Row{Label: setting.Label, Value: c.player.Settings.Get(setting).Label, Help: setting.Help}
	for _, choice := range setting.Choices {
		row.Picks = append(row.Picks, game.Pick{Label: choice.Label, Changes: game.Values{setting.Name: choice.Value}})
	}
	return c.rowItem(ctx, row, func(changes game.Values) error {
		c.player.Settings.Set(ctx, setting, changes[setting.Name])
		c.adapt()
		return nil
	})
}

// choosePlayer hands the program to another of the people who share the computer.
func (c *Console) choosePlayer(ctx context.Context) error {
	names := c.player.Known(ctx)
	c.say(msg.New("Who is playing?").In(msg.Accent | msg.Bold))
	switch i, err := c.pick(ctx, append(msg.Each(names, func(name string) msg.Message { return nameOr(name, "(no name)") }), msg.New("Somebody new"))); {
	case i < 0:
		return err
	case i < len(names):
		return c.switchPlayer(ctx, names[i])
	}
	return c.askName(ctx, c.switchPlayer)
}

func (c *Console) switchPlayer(ctx context.Context, name string) error {
	err := c.player.SwitchTo(ctx, name)
	if err == nil {
		c.adapt()
		c.printMenu(ctx)
	}
	return err
}

// askName does nothing with an empty line.
func (c *Console) askName(ctx context.Context, use func(context.Context, string) error) error {
	name, err := c.askText(ctx, nameQuestion)
	if strings.TrimSpace(name) == "" {
		return err
	}
	return use(ctx, name)
}

func nameOr(name string, none msg.Pattern) msg.Message {
	if name == "" {
		return msg.New(none)
	}
	return msg.Raw(name)
}
