package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"parlour/internal/front/web"
	"parlour/internal/server"
)

func serveCommand(h *host) *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host the games over SSH, and in browsers too, to play together",
		Long: "Host the games over SSH. Players need only ssh, and are known by their keys. With --web, browsers come to the same tables.\n" +
			"Entry is limited by --authorized-keys, or by a password from --password-file or $" + passwordVariable + ".",
		Example: `  parlour serve
  parlour serve --listen :23234 --web :23235 --password-file password.txt
  parlour serve --listen :23234 --authorized-keys class.pub --words-dir lists`,
		GroupID: tableGroup,
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.check(cmd, h); err != nil {
				return err
			}
			s := &service{flags: &f.serviceFlags, log: slog.New(slog.NewJSONHandler(h.errors, nil))}
			return untilStopped(cmd.Context(), func(ctx context.Context) error {
				return s.run(ctx, h, func(ctx context.Context) error { return s.prepareToServe(ctx, h, &f) })
			})
		},
	}
	f.register(cmd)
	return cmd
}

// untilStopped takes SIGTERM for an orderly end, and Ctrl-C for an interruption.
func untilStopped(outer context.Context, serve func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(outer, syscall.SIGTERM)
	defer stop()
	return cmp.Or(serve(ctx), outer.Err())
}

func (s *service) prepareToServe(ctx context.Context, h *host, f *serveFlags) error {
	ssh, err := server.New(server.Config{HostKey: filepath.Join(s.folder, hostKeyFile), Access: f.access, Limits: f.limits, Log: s.log, Run: s.runRemote})
	if err != nil {
		return err
	}
	listener, err := s.listen("listen", f.listen)
	if err != nil {
		return err
	}
	s.doors = append(s.doors, func(ctx context.Context) error { return ssh.Serve(ctx, listener) })
	var page net.Addr
	if f.web != "" {
		browsers, err := s.listen("web", f.web)
		if err != nil {
			return err
		}
		var site web.Config
		// Somebody who is elsewhere cannot use an SSH server that is only on loopback.
		if page = browsers.Addr(); !isLoopback(listener.Addr()) || isLoopback(page) && !f.behindProxy {
			site.SSH = func(host string) string { return sshCommand(cmp.Or(f.host, host), listener.Addr()) }
		}
		door, err := s.addBrowsers(ctx, browsers, server.WebConfig{Access: f.access, Limits: f.limits, Beside: ssh}, site)
		if err != nil {
			return err
		} else if !f.behindProxy { // Only a page can tell what address a proxy has given it.
			s.link = func(code string) string {
				return web.Link(&url.URL{Scheme: "http", Host: cmp.Or(f.forOthers(page), page.String())}, code, door.Invitation(code))
			}
		}
	}
	_, _ = fmt.Fprint(h.output, f.greeting(listener.Addr(), page, ssh.Fingerprint())) // The server is of use even if nobody reads this.
	return nil
}
