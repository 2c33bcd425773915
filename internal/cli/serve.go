package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/gofrs/flock"
	"github.com/spf13/cobra"

	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/server"
	"parlour/internal/store"
	"parlour/internal/table"
	"parlour/internal/wordlist"
)

// The server's files, in the data folder.
const (
	hostKeyFile = "ssh_host_ed25519_key"
	lockFile    = "serve.lock"
)

// gcPercent trades memory for fewer collections, during which a busy server's keys wait.
const gcPercent = 200

// A service is what all of a server's sessions share.
type service struct {
	house *table.House
	looks ui.Looks
	shelf wordlist.Shelf
	host  string // as players should type it, or ""
}

func serveCommand(h *host) *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host the games over SSH, to play together",
		Long: "Host the games over SSH. Players need only ssh, and are known by their keys.\n" +
			"Entry is limited by --authorized-keys, or by a password from --password-file or $" + passwordVariable + ".",
		Example: `  parlour serve
  parlour serve --listen :23234 --password-file password.txt
  parlour serve --listen :23234 --authorized-keys class.pub --words-dir lists`,
		GroupID: tableGroup,
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.check(cmd, h); err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM)
			defer stop()
			return cmp.Or(serve(ctx, h, &f), cmd.Context().Err())
		},
	}
	f.register(cmd)
	return cmd
}

func serve(ctx context.Context, h *host, f *serveFlags) error {
	log := slog.New(slog.NewJSONHandler(h.errors, nil))
	if h.environ.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	s := &service{shelf: h.shelf, host: f.host}
	if err := s.addLists(f.wordsDir, log); err != nil {
		return err
	}
	folder := h.dataFolder(f.dataDir)
	unlock, err := openAlone(ctx, h, folder, log)
	if err != nil {
		return err
	}
	defer unlock()

	srv, err := server.New(server.Config{HostKey: filepath.Join(folder, hostKeyFile), Access: f.access, Limits: f.limits, Log: log, Run: s.runRemote})
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return fmt.Errorf("cannot listen: %w; choose another address with --listen", err)
	}
	house := table.Config{
		Store: h.store, Log: log, Luck: game.FreshLuck,
		// A core is left for everybody's keys and screens.
		Pool: make(game.Pool, max(1, runtime.GOMAXPROCS(0)-1)),
	}
	house.Specs, s.looks = Games(s.shelf, nil)
	if s.house, err = table.Open(ctx, house); err != nil {
		return errors.Join(err, listener.Close())
	}

	// The tables stop first, so that the players' going changes none of them.
	serving, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	defer s.house.Stop()
	context.AfterFunc(ctx, func() {
		log.Info("stopping")
		s.house.Stop()
		stop()
	})
	_, _ = fmt.Fprint(h.output, f.greeting(listener.Addr(), srv.Fingerprint())) // The server is of use even if nobody reads this.
	log.Info("listening", "address", listener.Addr().String())
	return srv.Serve(serving, listener)
}

func (s *service) addLists(folder string, log *slog.Logger) error {
	if folder == "" {
		return nil
	}
	shelf, complaints, err := s.shelf.WithFolder(folder)
	for _, complaint := range complaints {
		log.Warn("word list left out", "error", complaint)
	}
	for _, pack := range shelf {
		if pack.Language == "" {
			list := pack.List()
			log.Info("word list offered", "pack", pack.Name, "words", len(list.Entries), "skipped", len(list.Skipped), "guesses", len(list.Notes))
			if _, replaced := s.shelf.Find(pack.Name); replaced {
				log.Warn("word list takes the place of a built-in pack", "pack", pack.Name)
			}
		}
	}
	s.shelf = shelf
	return err
}

// openAlone opens the store for this server alone, since two would both run its tables.
func openAlone(ctx context.Context, h *host, folder string, log *slog.Logger) (unlock func(), err error) {
	if h.store, err = store.Open(ctx, folder); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, lockFile))
	if locked, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot write to the folder %s (%w); choose another with --data-dir", folder, err)
	} else if !locked {
		return nil, fmt.Errorf("another server is using the folder %s; stop it, or choose another folder with --data-dir", folder)
	}
	// Players are not told of the host's files.
	concealed := msg.New("the server's storage has failed; tell whoever runs it")
	h.store.Conceal = func(err error) error {
		if !errors.Is(err, concealed) {
			log.Error("storage failed", "error", err)
		}
		return concealed
	}
	return func() { _ = lock.Unlock() }, nil // The lock goes with the process in any case.
}
