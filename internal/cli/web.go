package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"rsc.io/qr"

	"parlour/internal/front"
	"parlour/internal/front/tui"
	"parlour/internal/front/web"
	"parlour/internal/msg"
	"parlour/internal/server"
	"parlour/internal/shell"
)

type webFlags struct {
	serviceFlags
	lan, noOpen bool
	language    *msg.Language
}

func webCommand(h *host) *cobra.Command {
	var f webFlags
	cmd := &cobra.Command{
		Use:   "web",
		Short: "Play in a browser, and with friends on their phones",
		Long: "Play in a browser, with the same players and games as in the terminal. The first line printed is your own link: keep it to yourself.\n" +
			"With --lan, others on your network can join the tables that you open, and do nothing else.",
		Example: "  parlour web\n  parlour web --lan\n  parlour web --lan --words-dir lists",
		GroupID: tableGroup,
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if err := f.check(cmd); err != nil {
				return err
			}
			if f.language, err = givenLanguage(cmd); err != nil {
				return err
			}
			if f.listen != "" {
				if _, err := resolve(cmd, "listen", webPort, &f.listen); err != nil {
					return err
				}
			}
			return f.serve(cmd.Context(), h)
		},
	}
	cmd.Flags().BoolVar(&f.lan, "lan", false, "let phones and other devices on your network join your tables")
	cmd.Flags().BoolVar(&f.noOpen, "no-open", false, "only print your link, and do not open a browser")
	cmd.Flags().StringVar(&f.listen, "listen", "", "listen at this `ADDRESS` (default: 127.0.0.1"+webPort+", or with --lan "+webPort+")")
	registerLanguage(cmd, "show pages in this `LANGUAGE` to all who have not chosen one: {choices} (default: each browser's)")
	f.register(cmd)
	return cmd
}

// thenBrowser goes on from a menu that has ended, if the player has asked there for the browser.
func (c *call) thenBrowser(err error) error {
	asked, ok := errors.AsType[front.ToBrowser](err)
	if !ok {
		return err
	}
	f := webFlags{serviceFlags: serviceFlags{dataDir: c.dataDir}, lan: asked.WithPhones}
	if err = f.serve(c.ctx, c.host); err == nil || c.ctx.Err() != nil || !c.fullScreen() {
		return err
	}
	// A window that was opened by a double click would close before an error could be read.
	return c.show(func(app *tui.App) { app.Complain(err) })
}

func (f *webFlags) serve(ctx context.Context, h *host) error {
	if f.listen == "" && f.lan {
		f.listen = webPort
	} else if f.listen == "" {
		f.listen = "127.0.0.1" + webPort
	}
	// Somebody at home has no use for a log of all that goes well.
	s := &service{flags: &f.serviceFlags, log: slog.New(slog.NewTextHandler(h.errors, &slog.HandlerOptions{Level: slog.LevelWarn}))}
	return untilStopped(ctx, func(ctx context.Context) error {
		return s.run(ctx, h, func(ctx context.Context) error { return f.prepare(ctx, h, s) })
	})
}

func (f *webFlags) prepare(ctx context.Context, h *host, s *service) error {
	listener, err := s.listen("listen", f.listen)
	if err != nil {
		return err
	}
	door, err := s.addBrowsers(ctx, listener, server.WebConfig{Home: true, Limits: server.DefaultLimits()}, web.Config{Language: f.language})
	if err != nil {
		return err
	}
	own := *listener.Addr().(*net.TCPAddr)
	if own.IP.IsUnspecified() { // The owner's secret is not to cross the network.
		own.IP = net.IPv4(127, 0, 0, 1)
	}
	link := "http://" + own.String() + "/?" + web.OwnerKey + "=" + door.OwnerSecret()
	_, _ = fmt.Fprint(h.output, link+"\n"+f.greeting(listener.Addr(), h.obeysEscapes())) // The server is of use even if nobody reads this.
	if !f.noOpen {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go func() { _ = browser.OpenURL(link) }() // With no browser to open, there is the link.
	}
	return nil
}

// greeting follows the owner's link.
func (f *webFlags) greeting(listening net.Addr, terminal bool) string {
	lines := []string{"That link opens Parlour with your own games, so keep it to yourself.", ""}
	if address := f.forOthers(listening); f.lan && isLoopback(listening) || address != "" && !isLoopback(listening) {
		link := "http://" + cmp.Or(address, listening.String()) + "/"
		lines = append(lines, "Others can join your tables at "+link+" or by this code:", qrLines(link, terminal))
	}
	switch {
	case f.behindProxy:
	case isLoopback(listening) && f.lan:
		lines = append(lines, "But at the address that --listen gives, only this computer can connect.")
	case isLoopback(listening):
		lines = append(lines, "Only this computer can connect. To let phones join your tables, run: "+f.onLAN())
	case f.forOthers(listening) == "":
		lines = append(lines, "This computer is on no network, so phones cannot join until it is.")
	}
	return strings.Join(append(lines, "Ctrl-C stops Parlour. Games and tables are kept for next time.\n"), "\n")
}

// onLAN is the command that offers the same games and lists to the network.
func (f *webFlags) onLAN() string {
	arguments := []string{"parlour", "web", "--lan"}
	if f.dataDir != "" {
		arguments = append(arguments, "--data-dir", f.dataDir)
	}
	if f.wordsDir != "" {
		arguments = append(arguments, "--words-dir", f.wordsDir)
	}
	return shell.Join(append(arguments, f.reading.Flags()...)...)
}

// qrLines draws two of a QR code's rows in each line. A terminal is told the colours, since its own may be either way round.
func qrLines(text string, terminal bool) string {
	const margin = 2
	code, err := qr.Encode(text, qr.L)
	if err != nil { // No address is that long.
		return ""
	}
	halves := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	var lines strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		var line string
		for x := -margin; x < code.Size+margin; x++ {
			line += halves[[2]bool{code.Black(x, y), code.Black(x, y+1)}]
		}
		if terminal {
			line = ansi.Style{}.ForegroundColor(ansi.BrightWhite).BackgroundColor(ansi.Black).Styled(line)
		}
		lines.WriteString("\n  " + line)
	}
	return lines.String() + "\n"
}
