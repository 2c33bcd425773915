package line

import (
	"context"
	"path/filepath"

	"parlour/internal/front"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/textfile"
)

// obeyAboutSaved does to a saved game what the full screen's history can.
func (c *Console) obeyAboutSaved(ctx context.Context, word, rest string) (*player.Game, error) {
	id, file := prose.FirstWord(rest)
	switch {
	case c.player.Remote != nil && (word == "import" || word == "export"):
		return nil, msg.New("this needs a command of its own: see {command}").With("command", c.player.Suggest("--help"))
	case word == "import":
		return nil, c.importGame(ctx, rest)
	case id == "":
		return nil, msg.New("add a game's ID, which history gives")
	case word == "again":
		return c.player.Revive(ctx, id)
	case word == "export":
		return nil, c.exportGame(ctx, id, file)
	case word == "forget":
		return nil, c.forget(ctx, id)
	}
	report, err := c.player.Results(ctx, id)
	if err == nil {
		c.print(front.ReportLines(report, c.Layout())...)
	}
	return nil, err
}

func (c *Console) importGame(ctx context.Context, file string) error {
	if file == "" {
		return msg.New("name a file")
	}
	path, _ := filepath.Abs(textfile.TypedPath(file)) // On failure it is "", which cannot be read.
	imported, err := c.player.History.Import(ctx, path, nil)
	if err == nil {
		c.say(imported.Message().In(msg.Good))
	}
	return err
}

func (c *Console) exportGame(ctx context.Context, id, file string) error {
	document, err := c.player.History.Export(ctx, id)
	if err != nil {
		return err
	} else if file == "" {
		file = id + ".json"
	}
	path, _ := filepath.Abs(textfile.TypedPath(file)) // On failure it is "", which cannot be written.
	if err = textfile.Create(path, document); err == nil {
		c.say(msg.New("Exported to {file}.").Str("file", prose.Clean(path)).In(msg.Good))
	}
	return err
}

func (c *Console) forget(ctx context.Context, id string) error {
	m, err := c.player.History.Load(ctx, id)
	if err == nil { // One that cannot be read can still be forgotten.
		c.say(player.EntryOf(m).Describe(!c.Art).Stop())
	}
	if err := c.ConfirmDeleting(ctx, msg.New("Forget game {id} for good?").Str("id", id)); err != nil {
		return err
	} else if err := c.player.History.Forget(ctx, id); err != nil {
		return err
	}
	return c.Print(msg.New("The game is forgotten."))
}
