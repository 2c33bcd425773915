package player

import (
	"context"
	"errors"
	"os"
	"time"

	"parlour/internal/msg"
	"parlour/internal/store"
)

// NoteVisit starts afresh the time for which a server keeps a remote player.
func (p *Player) NoteVisit(ctx context.Context) {
	if p.CanBeDeleted() {
		_ = p.store.Visit(ctx, p.name, time.Now()) // The store has logged any failure, and nothing of the player's is lost by it.
	}
}

// CanBeDeleted reports whether the player has come to a server that keeps their things.
func (p *Player) CanBeDeleted() bool { return p.Remote != nil && p.store != nil }

// Retention says how long the server keeps a remote player.
func (p *Player) Retention() msg.Message {
	if p.config.KeepDays == 0 {
		return msg.New("This server keeps your games until they are deleted.")
	}
	return msg.Plural(p.config.KeepDays, "This server keeps your games for {count} day after you last play.",
		"This server keeps your games for {count} days after you last play.")
}

// Losses says what Delete would delete, or why it cannot.
func (p *Player) Losses(ctx context.Context) (msg.Message, error) {
	account, err := p.account(ctx)
	return msg.Plural(account.Games, "This deletes {count} game and your name, statistics, settings and seats.",
		"This deletes {count} games and your name, statistics, settings and seats."), err
}

func (p *Player) account(ctx context.Context) (store.Account, error) {
	stored, err := p.stored()
	if err != nil {
		return store.Account{}, err
	} else if !p.CanBeDeleted() {
		return store.Account{}, msg.New("to delete a player of this computer, run: {command}").Str("command", p.Command("players delete --help"))
	}
	account, _, err := p.config.Store.Account(ctx, stored.Key())
	account.Key, account.Remote = stored.Key(), true // They may have nothing kept but a seat.
	return account, err
}

// Deleted follows Delete.
var Deleted = msg.New("You and your games have been deleted from this server.")

// Delete deletes a remote player at their own wish, and returns what they had. They can go on, as somebody new.
func (p *Player) Delete(ctx context.Context) (store.Account, error) {
	account, err := p.account(ctx)
	if err != nil {
		return account, err
	}
	// The seats go first, or a game that ended meanwhile would be filed in a new history.
	p.LeaveTable(true)
	p.Remote.GiveUpAll()
	if err := erase(ctx, p.store, p.config.Uploads); err != nil {
		return account, err
	}
	clear(p.series)
	clear(p.taught)
	p.config.Name = nil
	p.arrive(ctx)
	p.NoteVisit(ctx)
	return account, nil
}

// erase takes the folder of a player's uploads, if they have one, first: once they have gone, nothing would lead to it.
func erase(ctx context.Context, stored *store.Player, uploads string) error {
	if err := os.RemoveAll(uploads); err != nil {
		return msg.New("the word lists that were sent cannot be deleted: {cause}").Because(errors.Unwrap(err))
	}
	return stored.Delete(ctx)
}
