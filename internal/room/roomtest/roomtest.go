// Package roomtest opens houses for tests.
package roomtest

import (
	"log/slog"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"parlour/internal/front"
	"parlour/internal/room"
	"parlour/internal/store"
)

// Open opens the house in a folder until the test ends. Its luck is the same every time.
func Open(t *testing.T, folder string, games []*front.Game) *room.House {
	t.Helper()
	s, err := store.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	var streams atomic.Uint64
	house, err := room.Open(room.Config{
		Games: games, Store: s, Pool: make(front.Pool, 1), Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
		Luck: func() *rand.Rand { return rand.New(rand.NewPCG(streams.Add(1), 1)) },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		house.Stop()
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return house
}
