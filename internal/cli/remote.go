package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlour/internal/front/line"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/server"
	"parlour/internal/table"
)

// A remote is somebody who has come over SSH.
type remote struct {
	*server.Session
	visitor player.Remote
}

// runRemote runs the program for a session, with the same commands as at home but for those that touch files.
func (s *service) runRemote(ctx context.Context, session *server.Session) (outcome server.Outcome) {
	h := &host{
		input: session.Input, output: session.Output, errors: session.Errors, environ: session.Environ,
		shelf: s.shelf, Catalogue: s.Catalogue, store: s.house.Store, keepDays: s.flags.keepDays,
		remote: &remote{Session: session, visitor: player.Remote{
			Visitor: table.Visitor{House: s.house, Key: cmp.Or(session.Key, rand.Text()), Guest: session.Key == "", From: session.From, WrongCodes: session.WrongCodes},
			Login:   session.Login, Command: sshCommand(s.flags.host, session.Local), Link: s.link,
		}},
	}
	if session.Terminal != nil {
		h.inputTTY, h.outputTTY, h.columns = true, true, session.Terminal.Size.X
	}
	defer func() { outcome.Saved = h.player != nil && h.player.Remote != nil && h.player.End() }()
	root := rootCommand(h)
	root.SetArgs(append([]string{}, session.Arguments...)) // Given nil, Cobra would use the server's own.
	cmd, err := root.ExecuteContextC(ctx)
	return server.Outcome{Command: cmd.Name(), Status: h.report(err)}
}

// localOnly marks a flag that names something on this computer.
const localOnly = "local-only"

func markLocal(cmd *cobra.Command, flag string) {
	_ = cmd.Flags().SetAnnotation(flag, localOnly, []string{}) // The flag has just been made.
}

func isLocal(flag *pflag.Flag) bool { return flag.Annotations[localOnly] != nil }

func refuseLocal(cmd *cobra.Command) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if isLocal(flag) {
			err = misuse("--" + flag.Name + " is not offered over SSH, since it concerns the host's files")
		}
	})
	return err
}

// addRemoteCommands adds the commands about tables, and fits all the commands to SSH.
func addRemoteCommands(root *cobra.Command, h *host) {
	// ssh takes the flags that follow the host for its own, so the menu's need a command to follow.
	root.AddCommand(h.command(&cobra.Command{Use: "menu", Short: "Open the menu", Example: "  parlour menu --no-art", GroupID: playGroup}, nil, plays, (*call).menu))
	root.AddCommand(tableCommands(h)...)
	root.CompletionOptions.DisableDefaultCmd = true
	root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: h.remote.visitor.Command}
	root.Long += "\nWith a command, give ssh -t for the full screen; without -t you get plain lines." +
		"\nFlags must follow a command, or ssh takes them for its own: menu --no-art."
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error { return refuseLocal(cmd) }
	fitToSSH(root, h.remote.visitor.Command)
}

// fitToSSH hides the local flags and their examples, and has the rest begin with the ssh command.
func fitToSSH(cmd *cobra.Command, ssh string) {
	examples := strings.Split(cmd.Example, "\n")
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		flag.Hidden = isLocal(flag)
		if flag.Hidden {
			examples = slices.DeleteFunc(examples, func(example string) bool { return strings.Contains(example, " --"+flag.Name+" ") })
		} else if flag.Name == "name" {
			flag.Usage = "go by the name `NAME` from now on (default: your login name)"
		}
	})
	reword := strings.NewReplacer("  parlour", "  "+ssh, "run: parlour", "run: "+ssh)
	cmd.Example, cmd.Long = reword.Replace(strings.Join(examples, "\n")), reword.Replace(cmd.Long)
	for _, sub := range cmd.Commands() {
		fitToSSH(sub, ssh)
	}
}

func tableCommands(h *host) []*cobra.Command {
	open := &cobra.Command{
		Use: "open GAME", Short: "Open a table for friends to join", GroupID: tableGroup,
		Example: "  parlour open uno\n  parlour open hangman --setter person\n  parlour open bingo --host-only --friendly-names",
	}
	for _, kind := range h.Specs.AtTables() {
		open.AddCommand(gameCommand(h, kind))
	}
	aCode := arguments(1, 1, "a table's code")
	join := func(name, short string, watch bool) *cobra.Command {
		return h.command(&cobra.Command{
			Use: name + " CODE", Short: short, GroupID: tableGroup, Args: aCode,
			Example: "  parlour " + name + " K3F9A\n  parlour " + name + " K3F9A --name Ada --no-art",
		}, nil, look|saves|protocol, func(c *call) error { return c.play(c.player.Join(c.args[0], watch)) })
	}
	return []*cobra.Command{
		needsGame(open),
		join("join", "Sit at a table, or go back to your seat there", false),
		join("watch", "Watch a table without playing", true),
		h.command(&cobra.Command{
			Use: "tables", Short: "List the tables where you have a seat", GroupID: tableGroup, Example: "  parlour tables",
		}, nil, saves|object, func(c *call) error {
			return report(c, map[string][]table.State{"tables": c.player.Remote.Seats()}, (*line.Console).PrintTables)
		}),
		h.command(&cobra.Command{
			Use: "unseat CODE", Short: "Give up your seat at a table", GroupID: tableGroup, Args: aCode, Example: "  parlour unseat K3F9A",
		}, nil, saves|object, unseat),
	}
}

func unseat(c *call) error {
	if err := c.player.Remote.GiveUp(c.args[0]); err != nil {
		return err
	}
	code := table.CleanCode(c.args[0])
	return report(c, map[string]string{"code": code}, saying(msg.New("You have given up your seat at table {code}.").Str("code", code)))
}
