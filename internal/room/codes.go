package room

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlour/internal/prose"
)

// CleanCode reads a typed code.
func CleanCode(typed string) string {
	return strings.ToUpper(strings.ReplaceAll(prose.Clean(typed), " ", ""))
}

func (h *House) find(typed string, who Person) (*room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[CleanCode(typed)]
	switch {
	case slices.Contains(h.seats[who.Key], r):
	case who.WrongCodes.Tokens() < 1: // Even a right code is refused, or guessing could go on.
		return nil, errors.New("too many wrong codes have come from your address; wait a minute, and try again")
	case r == nil:
		who.WrongCodes.Allow()
		h.Log.Info("wrong code")
		return nil, fmt.Errorf("no table has the code %s; check it with whoever opened the table", prose.Quote(typed))
	}
	return r, nil
}
