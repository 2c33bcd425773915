package game

import (
	"slices"

	"parlour/internal/msg"
)

// A Question is a word that asks for one fact. Asking is no move.
type Question string

// The questions, which are the same in every game.
const (
	Hand    Question = "hand"
	Top     Question = "top"
	Counts  Question = "counts"
	Score   Question = "score"
	Word    Question = "word"
	Lives   Question = "lives"
	Letters Question = "letters"
	Board   Question = "board"
	Last    Question = "last"
	Who     Question = "who"
)

// Questions lists them all, in the order of their keys in a browser.
var Questions = []Question{Hand, Top, Counts, Score, Word, Lives, Letters, Board, Last, Who}

var questionLabels = map[Question]msg.Message{
	Hand: msg.New("Hand"), Top: msg.New("Top card"), Counts: msg.New("Counts"), Score: msg.New("Score"), Word: msg.New("Word"),
	Lives: msg.New("Lives"), Letters: msg.New("Letters"), Board: msg.New("Board"), Last: msg.New("Last move"), Who: msg.New("Who"),
}

// Label names a question where it is not typed.
func (q Question) Label() msg.Message { return questionLabels[q] }

// An Answer is how a game meets a question.
type Answer struct {
	Question Question
	// About says in a few words what it tells, for help.
	About msg.Message
	// Give may say nothing, if the fact has no meaning in this way of playing. The frame's events are those since the viewer last moved.
	Give func(Frame) msg.Message
}

// Answering makes an Answer of a function that takes a game's own view, and so cannot give away a secret.
func Answering[V View](question Question, about msg.Message, give func(V, Viewer) msg.Message) Answer {
	return Answer{question, about, func(f Frame) msg.Message { return give(f.View.(V), f.Viewer) }}
}

// Answer returns the game's to a question, if it has one.
func (t Text) Answer(question Question) (Answer, bool) {
	if i := slices.IndexFunc(t.Answers, func(a Answer) bool { return a.Question == question }); i >= 0 {
		return t.Answers[i], true
	}
	return Answer{}, false
}

// withRecap puts the answers in order, and has Last retell the latest events unless the game answers that itself.
func (t Text) withRecap() Text {
	const mostEvents = 10
	if _, own := t.Answer(Last); !own {
		t.Answers = append(t.Answers, Answer{Last, msg.New("your last move, and what has happened since"), func(f Frame) msg.Message {
			return msg.Join(msg.Each(f.Events[max(0, len(f.Events)-mostEvents):], func(e Event) msg.Message { return t.Tell(e, f) })...)
		}})
	}
	slices.SortFunc(t.Answers, func(a, b Answer) int {
		return slices.Index(Questions, a.Question) - slices.Index(Questions, b.Question)
	})
	return t
}
