package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/gofrs/flock"

	"parlour/internal/front/web"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/server"
	"parlour/internal/shell"
	"parlour/internal/store"
	"parlour/internal/table"
	"parlour/internal/wordlist"
)

// gcPercent trades memory for fewer collections, during which a busy server's keys wait.
const gcPercent = 200

// A service is what everybody on a server shares, whether parlour serve or parlour web has started it.
type service struct {
	Catalogue
	flags  *serviceFlags
	log    *slog.Logger
	folder string
	shelf  wordlist.Shelf
	house  *table.House
	// link, if set, returns a table's invitation for browsers.
	link func(code string) string
	// doors each serve until their context ends.
	doors []func(context.Context) error
	// undo holds what is to be let go at the end.
	undo []func()
}

// run opens the tables, has prepare add the doors, and serves until the context ends or a door fails.
func (s *service) run(ctx context.Context, h *host, prepare func(context.Context) error) (err error) {
	h.limitMemory(math.MaxInt64) // A server's needs go by its visitors.
	if h.environ.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	ctx, fail := context.WithCancel(ctx)
	defer fail()
	defer func() {
		for _, undo := range slices.Backward(s.undo) {
			undo()
		}
	}()
	if err := s.open(ctx, h); err != nil {
		return err
	} else if err := prepare(ctx); err != nil {
		return err
	}

	// The tables stop first, so that the players' going changes none of them.
	serving, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	context.AfterFunc(ctx, func() {
		s.log.Info("stopping")
		s.house.Stop()
		stop()
	})
	var running sync.WaitGroup
	failures := make([]error, len(s.doors))
	for i, serve := range s.doors {
		running.Go(func() {
			defer fail()
			failures[i] = serve(serving)
		})
	}
	if days := s.flags.keepDays; days > 0 {
		running.Go(func() { registerOf(s.house.Store, s.folder).Sweep(ctx, s.house, days) })
	}
	running.Wait()
	return errors.Join(failures...)
}

func (s *service) open(ctx context.Context, h *host) (err error) {
	if s.folder, err = filepath.Abs(h.dataFolder(s.flags.dataDir)); err != nil {
		return err
	}
	s.shelf = h.shelf
	if err := s.openAlone(ctx, h); err != nil {
		return err
	} else if err := s.addLists(ctx, h.store); err != nil {
		return err
	}
	s.Catalogue = Games(s.shelf, nil)
	s.house, err = table.Open(ctx, table.Config{
		Specs: s.Specs, Store: h.store, Log: s.log, Luck: game.FreshLuck, MostTables: s.flags.mostTables, TablesAnAddress: s.flags.tablesAnAddress,
		// A core is left for everybody's keys and screens.
		Pool: make(game.Pool, max(1, runtime.GOMAXPROCS(0)-1)),
	})
	s.undo = append(s.undo, s.house.Stop)
	return err
}

// listen listens at the address that a flag has given.
func (s *service) listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen: %w; choose another address with --%s", err, flag)
	}
	s.undo = append(s.undo, func() { _ = listener.Close() }) // Its door may have closed it already.
	s.log.Info("listening", "address", listener.Addr().String())
	return listener, nil
}

// addBrowsers adds the door for browsers. It fills in what every server's has.
func (s *service) addBrowsers(ctx context.Context, listener net.Listener, door server.WebConfig, site web.Config) (*server.Web, error) {
	f := s.flags
	door.KeyFile, door.Host, door.BehindProxy, door.Log = filepath.Join(s.folder, webKeyFile), f.host, f.behindProxy, s.log
	site.House, site.Looks, site.Uploads = s.house, s.Pages, filepath.Join(s.folder, uploadsFolder)
	site.Host, site.KeepDays, site.Reach = f.host, f.keepDays, func() string { return f.forOthers(listener.Addr()) }
	browsers, err := server.NewWeb(door)
	pages := web.New(ctx, site)
	s.doors = append(s.doors, func(ctx context.Context) error { return browsers.Serve(ctx, listener, pages) })
	return browsers, err
}

func (s *service) addLists(ctx context.Context, kept *store.Store) error {
	if s.flags.wordsDir == "" {
		return nil
	}
	remembered := player.HostsReadings(ctx, player.Config{Store: kept})
	shelf, complaints, err := s.shelf.WithFolder(s.flags.wordsDir, func(path string) wordlist.ReadOptions {
		file := s.flags.reading
		if file.Recall(remembered(path)); len(file.Flags()) > 0 {
			s.log.Info("word list corrected", "file", path, "flags", shell.Join(file.Flags()...))
		}
		return file.ReadOptions
	})
	for _, complaint := range complaints {
		s.log.Warn("word list left out", "error", complaint)
	}
	for _, pack := range shelf {
		if pack.Language == "" {
			s.logPack(pack)
		}
	}
	s.shelf = shelf
	return err
}

func (s *service) logPack(pack wordlist.Pack) {
	log, list := s.log.With("pack", pack.Name), pack.List()
	log.Info("word list offered", "words", len(list.Entries), "skipped", len(list.Skipped), "guesses", len(list.Notes))
	for _, note := range list.Notes {
		log.Warn("word list took some guessing", "note", note.String())
	}
	if pack.OnlyBingo != nil {
		log.Warn("word list is only for bingo", "error", pack.OnlyBingo)
	}
	if _, replaced := s.shelf.Find(pack.Name); replaced {
		log.Warn("word list takes the place of a built-in pack")
	}
}

// openAlone opens the store for this server alone, since two would both run its tables.
func (s *service) openAlone(ctx context.Context, h *host) (err error) {
	folder := h.dataFolder(s.flags.dataDir)
	if err := checkFolder(folder); err != nil {
		return err
	}
	if h.store == nil { // The menu has it open already.
		if h.store, err = store.Open(ctx, folder); err != nil {
			return err
		}
	}
	if err := h.store.ReadOnly(); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(folder, lockFile))
	if locked, err := lock.TryLock(); err != nil {
		return fmt.Errorf("cannot write to the folder %s (%w); choose another with --data-dir", folder, err)
	} else if !locked {
		return fmt.Errorf("another server is using the folder %s; use that one, stop it, or choose another folder with --data-dir", folder)
	}
	// Players are not told of the host's files.
	concealed := msg.New("the server's storage has failed; tell whoever runs it")
	h.store.Conceal = func(err error) error {
		if !errors.Is(err, concealed) {
			s.log.Error("storage failed", "error", err)
		}
		return concealed
	}
	s.undo = append(s.undo, func() { _ = lock.Unlock() }) // The lock goes with the process in any case.
	return nil
}
