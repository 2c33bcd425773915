package solver

import (
	"slices"
	"sync"
)

// negligible is the share of a place's likelihood below which a way of reaching it is dropped.
const negligible float32 = 2e-5

// longestWord is the length beyond which more is dropped at each place, so that the whole lattice grows no larger.
const longestWord = 50

// chances holds each letter's chance of being in a word.
type chances [mostLetters]float64

// A lattice holds the ways of spelling a word that fit a clue, place by place.
type lattice struct {
	nodes []node
	edges []edge
	// nodeOf finds a state's latest node. It is never cleared: an entry counts only if its node agrees.
	nodeOf []int32
}

type node struct {
	state             int32
	forward, backward float32
}

type edge struct {
	from, to int32
	chance   float32
	letter   letter
}

var lattices = sync.Pool{New: func() any { return &lattice{} }}

// weigh returns how likely the model finds a clue, and each letter's chance given it.
// It sums over every spelling that fits, by the forward-backward method.
func (s *spelling) weigh(c clue) (likelihood float64, in chances) {
	t := lattices.Get().(*lattice)
	defer lattices.Put(t)
	if states := len(s.steps) / s.symbols; len(t.nodeOf) < states {
		t.nodeOf = make([]int32, states)
	}
	t.nodes, t.edges = append(t.nodes[:0], node{state: s.start, forward: 1}), t.edges[:0]

	untried := letterSet(1<<(s.symbols-1)-1) &^ c.tried
	least := negligible * max(1, float32(len(c.pattern))/longestWord)
	likelihood = 1
	first, edgesAt := 0, make([]int, len(c.pattern)+1)
	for place, known := range c.pattern {
		choices := untried
		if known < mostLetters {
			choices = 1 << known
		}
		from := first
		first = len(t.nodes)
		likelihood *= t.extend(s, from, choices, least)
		edgesAt[place+1] = len(t.edges)
	}
	ending := 0.0
	for i := first; i < len(t.nodes); i++ {
		n := &t.nodes[i]
		n.backward = s.row(n.state)[s.symbols-1].chance
		ending += float64(n.forward * n.backward)
	}

	var absent chances
	for l := range untried.all {
		absent[l] = 1
	}
	for place, known := range slices.Backward(c.pattern) {
		here := t.retrace(t.edges[edgesAt[place]:edgesAt[place+1]])
		if known == blank {
			for l := range untried.all {
				absent[l] *= 1 - here[l]
			}
		}
	}
	for l := range untried.all {
		in[l] = 1 - absent[l]
	}
	return likelihood * ending, in
}

// extend adds the nodes one letter on from the last place's, scaled to sum to 1, and returns what they summed to.
func (t *lattice) extend(s *spelling, from int, choices letterSet, least float32) float64 {
	first, firstEdge := len(t.nodes), len(t.edges)
	var total float32
	if choices&(choices-1) == 0 {
		least = 0
	}
	for i := from; i < first; i++ {
		forward, row := t.nodes[i].forward, s.row(t.nodes[i].state)
		for l := range choices.all {
			step := row[l]
			weight := forward * step.chance
			if weight < least {
				continue
			}
			to := t.nodeOf[step.next]
			if int(to) < first || int(to) >= len(t.nodes) || t.nodes[to].state != step.next {
				to = int32(len(t.nodes))
				t.nodes, t.nodeOf[step.next] = append(t.nodes, node{state: step.next}), to
			}
			t.nodes[to].forward += weight
			t.edges, total = append(t.edges, edge{int32(i), to, step.chance, l}), total+weight
		}
	}
	for i := first; i < len(t.nodes); i++ {
		t.nodes[i].forward /= total
	}
	for i := firstEdge; i < len(t.edges); i++ {
		t.edges[i].chance /= total
	}
	return float64(total)
}

// retrace carries the backward weights over one place's edges, and returns each letter's chance of standing there.
func (t *lattice) retrace(edges []edge) (here chances) {
	total := 0.0
	for _, e := range edges {
		onward := e.chance * t.nodes[e.to].backward
		t.nodes[e.from].backward += onward
		weight := float64(t.nodes[e.from].forward * onward)
		here[e.letter] += weight
		total += weight
	}
	for l := range here {
		if total > 0 {
			here[l] /= total
		}
	}
	return here
}
