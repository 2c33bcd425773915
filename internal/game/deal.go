package game

import (
	"math/rand/v2"

	"parlour/internal/strictjson"
)

// Fork returns a new random stream that depends on nothing but its place in
// another, so that using one never changes what the other gives.
func Fork(random *rand.Rand) *rand.Rand {
	return rand.New(rand.NewPCG(random.Uint64(), random.Uint64()))
}

// FreshLuck returns a random stream that nobody can foresee.
func FreshLuck() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// ReadSetup decodes a setup's text, or returns an empty setup if there is none.
func ReadSetup[S any](data []byte) (S, error) {
	if data == nil {
		data = []byte("{}")
	}
	return strictjson.Decode[S](data)
}
