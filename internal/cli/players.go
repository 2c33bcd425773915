package cli

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"parlour/internal/front/web"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/store"
)

func registerOf(s *store.Store, folder string) player.Register {
	return player.Register{Store: s, Uploads: filepath.Join(folder, uploadsFolder, web.VisitorsUploads)}
}

// playersCommand is the host's.
func playersCommand(h *host) *cobra.Command {
	list := h.command(&cobra.Command{
		Use: "players", Short: "List or delete the players whose games are kept here", GroupID: toolGroup, Args: noSubcommand,
		Long:    "List the players in the data folder, the last seen first: this computer's, and those who come by SSH or in a browser.",
		Example: "  parlour players\n  parlour players --data-dir /var/lib/parlour --json",
	}, nil, everybody|object, listPlayers)
	list.AddCommand(h.command(&cobra.Command{
		Use: "delete KEY...", Short: "Delete players, with all their games", Args: arguments(1, math.MaxInt, "a player's key, from parlour players"),
		Example: "  parlour players delete local:ada\n  parlour players delete web:5f1d7c0be2a94836b07c41d9e3a6f258 --yes --json",
	}, nil, everybody|object|confirms, deletePlayers))
	return list
}

// openRegister makes no database, so that a mistyped folder is not taken for one with nobody in it.
func (c *call) openRegister() (_ player.Register, err error) {
	folder := c.dataFolder(c.dataDir)
	if _, err := os.Stat(filepath.Join(folder, store.FileName)); err != nil {
		return player.Register{}, fmt.Errorf("cannot find a database (%w); choose its folder with --data-dir", err)
	}
	c.store, err = store.Open(c.ctx, folder)
	return registerOf(c.store, folder), err
}

func listPlayers(c *call) error {
	register, err := c.openRegister()
	if err != nil {
		return err
	}
	accounts, err := register.Store.Accounts(c.ctx)
	if err != nil {
		return err
	} else if len(accounts) == 0 {
		return reportAccounts(c, []store.Account{}, msg.New("Nobody has anything kept here."))
	}
	return reportAccounts(c, accounts, msg.Each(accounts, describeAccount)...)
}

func deletePlayers(c *call) error {
	register, err := c.openRegister()
	if err != nil {
		return err
	}
	var accounts []store.Account
	for _, key := range c.args {
		switch account, found, err := register.Store.Account(c.ctx, key); {
		case err != nil:
			return err
		case !found:
			return msg.New("no player has the key {key}, so nobody has been deleted; to list them, run: {command}").
				With("key", msg.Quote(key)).With("command", c.player.Suggest("players"))
		case !slices.Contains(accounts, account):
			accounts = append(accounts, account)
		}
	}
	if !c.yes {
		losses := append(msg.Each(accounts, describeAccount), msg.New("Their games, statistics and settings go for good."))
		if err := c.console().ConfirmDeleting(c.ctx, losses...); err != nil {
			return err
		}
	}
	for _, account := range accounts {
		if err := register.Delete(c.ctx, account); err != nil {
			return msg.New("{key} cannot be deleted: {cause}").Str("key", prose.Clean(account.Key)).Because(err)
		}
	}
	return reportAccounts(c, accounts, msg.Plural(len(accounts), "{count} player has been deleted.", "{count} players have been deleted."))
}

func reportAccounts(c *call, accounts []store.Account, words ...msg.Message) error {
	c.columns = 0 // A key must stay on one line, to be copied.
	return report(c, map[string][]store.Account{"players": accounts}, saying(words...))
}

func describeAccount(a store.Account) msg.Message {
	name, seen := msg.New("(no name)"), msg.New("never seen")
	if a.Name != "" {
		name = msg.Quote(a.Name)
	}
	if !a.Seen.IsZero() {
		seen = msg.New("last seen {date}").Str("date", a.Seen.Local().Format(time.DateOnly))
	}
	return msg.Plural(a.Games, "{key}  {name}, {count} game, {seen}", "{key}  {name}, {count} games, {seen}").
		Str("key", prose.Clean(a.Key)).With("name", name).With("seen", seen)
}

// deleteMeCommand is a remote player's.
func deleteMeCommand(h *host) *cobra.Command {
	return h.command(&cobra.Command{
		Use: "delete-me", Short: "Delete yourself and all your games from this server", GroupID: pastGroup,
		Example: "  parlour delete-me\n  parlour delete-me --yes --json",
	}, nil, look|saves|object|confirms, func(c *call) error {
		if !c.yes {
			if err := c.console().ConfirmDeletingPlayer(c.ctx); err != nil {
				return err
			}
		}
		account, err := c.player.Delete(c.ctx)
		if err != nil {
			return err
		}
		return report(c, account, saying(player.Deleted))
	})
}
