package bingo

import (
	"math/rand/v2"
	"slices"

	"parlour/internal/games/bingo/cards"
)

// FirstWin is about how many calls it takes until one of some cards has a pattern: the median of many draws of the balls.
// They are its own draws, and say nothing of the game's.
func (s Style) FirstWin(p Pattern, dealt []cards.Card, balls []string) int {
	const draws = 201
	places := map[string]int{}
	for i, ball := range balls {
		places[ball] = i
	}
	var needs [][]int // the balls of each way on each card
	for _, way := range p.Ways(s.Shape) {
		for _, card := range dealt {
			need := make([]int, 0, len(way))
			for _, at := range way {
				if square := card[at.Row][at.Column]; !s.IsGiven(square) {
					need = append(need, places[square])
				}
			}
			needs = append(needs, need)
		}
	}
	random, lengths := rand.New(rand.NewPCG(1, 1)), make([]int, draws)
	for i := range lengths {
		turns, first := random.Perm(len(balls)), len(balls)-1
		for _, need := range needs {
			last := 0
			for _, ball := range need {
				if last = max(last, turns[ball]); last >= first {
					break
				}
			}
			first = min(first, last)
		}
		lengths[i] = first + 1
	}
	slices.Sort(lengths)
	return lengths[draws/2]
}
