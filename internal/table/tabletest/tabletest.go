// Package tabletest opens houses for tests.
package tabletest

import (
	"log/slog"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"parlour/internal/game"
	"parlour/internal/store"
	"parlour/internal/table"
)

// Open opens the house in a folder until the test ends. Its luck is the same every time.
func Open(t *testing.T, folder string, specs game.Specs) *table.House {
	t.Helper()
	s, err := store.Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	var streams atomic.Uint64
	house, err := table.Open(t.Context(), table.Config{
		Specs: specs, Store: s, Pool: make(game.Pool, 1), Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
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

// Visitor comes to a house with a key, and may try two wrong codes and then one a minute.
func Visitor(house *table.House, key string) table.Visitor {
	return table.Visitor{House: house, Key: key, WrongCodes: rate.NewLimiter(rate.Every(time.Minute), 2)}
}
