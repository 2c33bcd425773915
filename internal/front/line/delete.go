package line

import (
	"context"
	"errors"
	"io"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
)

// ErrNotConfirmed is the error of any answer to ConfirmDeleting but yes, and of none.
var ErrNotConfirmed = msg.New("nothing has been deleted")

// ConfirmDeleting says what would be lost, and asks whether to go on.
func (c *Console) ConfirmDeleting(ctx context.Context, losses ...msg.Message) error {
	for _, loss := range losses {
		c.say(loss)
	}
	if err := c.prompt(msg.New("Type yes to delete, or anything else to keep:").In(msg.Orange | msg.Bold)); err != nil {
		return err
	}
	answer, err := c.input.next(ctx)
	if err != nil {
		_ = c.finish(err) // The first error is the one to report.
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, errTooLong):
		return err
	case !strings.EqualFold(prose.Clean(c.Theme.Language.Understand(answer, answerWords)), "yes"):
		return ErrNotConfirmed
	}
	return nil
}

// ConfirmDeletingPlayer is ConfirmDeleting for the remote player whose console it is.
func (c *Console) ConfirmDeletingPlayer(ctx context.Context) error {
	losses, err := c.player.Losses(ctx)
	if err != nil {
		return err
	}
	return c.ConfirmDeleting(ctx, msg.Join(c.player.Retention(), msg.New("You can delete them now."), losses))
}

func (c *Console) deletePlayer(ctx context.Context) error {
	if err := c.ConfirmDeletingPlayer(ctx); err != nil {
		return err
	} else if _, err := c.player.Delete(ctx); err != nil {
		return err
	}
	return c.Print(player.Deleted)
}
