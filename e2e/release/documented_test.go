package release

import "strings"

// events gives the documented fields of each game's events, besides type and text.
// A field with "=" must be seen to have that value.
var events = map[string]map[string]string{
	"any": {"help": "", "leave": "", "notice": ""},
	"hangman": {
		"choose": "seat", "ask": "letter unsure", "undo": "letter", "share": "date count", "start": "count topic",
		"hit": "letter count seat", "reveal": "letter count", "miss": "letter", "clue": "clue",
		"right_guess": "word", "wrong_guess": "word", "won": "word", "lost": "word",
	},
	"bingo": {"start": "name count", "hit": "ball count", "miss": "ball count", "prize": "count prize"},
	"party": {
		"start": "count pattern", "call": "ball count clue", "clue": "clue count", "check": "count pattern",
		"pattern": "pattern", "end": "count",
	},
	"uno": {
		"deal": "seat count cards", "start": "card colour seat", "play": "seat card colour jumped", "colour": "seat colour",
		"swap": "seat target cards", "rotate": "seat target cards", "catch": "seat target", "draw": "seat count penalty cards",
		"pass": "seat", "skip": "seat", "reverse": "", "reshuffle": "count", "exchange": "seat card target colour",
		"give": "seat card target cards", "no_exchange": "seat colour target", "accept": "seat",
		"challenge": "seat target bluff=true bluff=false cards", "uno": "seat", "dead_end": "", "cards_left": "seat cards count",
		"win": "seat count shared", "hand_over": "scores", "match_over": "seat count", "hint": "move card chance",
		"review": "count cards card colour move chance better better_chance",
	},
	"table": {
		"join": "name", "watch": "name", "away": "name", "back": "name", "gone": "name", "ready": "name",
		"timeout": "seat name", "closed": "",
	},
	"bingo-table": {
		"start": "count pattern", "call": "ball count clue", "claim": "seat pattern good=true good=false missing", "end": "count winners",
	},
}

const (
	frameFields   = "game moves seat events view legal over=true over=false result error "
	hangmanFields = "view.mask view.lives view.letters_left view.correct view.wrong view.wrong_words view.topic view.clue result.won result.word "
	unoFields     = "view.hand view.top view.colour view.owed view.offer view.counts view.draw_pile view.turn view.direction=1 " +
		"view.direction=-1 view.scores view.names view.called result.winners result.scores "
)

// fields gives the other documented fields of each game's frames, and of each command's object.
var fields = map[string]string{
	"hangman": frameFields + hangmanFields + `id view.at_most view.guess result.share result.won=false result.word=""`,
	"bingo": frameFields + `id view.board view.ball view.ball="" view.balls_left view.cleared view.chances result.cleared
		result.prize=0 result.prize=1 result.prize=2 result.prize=3`,
	"party": frameFields + `id view.called view.pattern view.kind view.balls view.cards view.check.card view.check.wins
		view.check.missing view.check.rows view.check.since view.check.ball view.check.shared=1 view.check.earlier=1 result.called`,
	"uno": frameFields + unoFields + `id view.colour="" view.owed=4 view.offer="bskip" view.called=0`,

	"table": `seat=-1 legal="start" table.code table.game table.stage="waiting" table.stage="playing" table.stage="over"
		table.stage="closed" table.people.name table.people.seat table.people.here=false table.people.host=true
		table.people.ready=true table.people.you=true table.watching="wes" table.deadline`,
	"hangman-table": frameFields + hangmanFields + "view.turn view.setter",
	"uno-table":     frameFields + unoFields,
	"bingo-table":   frameFields + "view.called view.pattern view.kind view.balls view.card view.missing view.winners=1 result.winners",

	"history": `games.id games.game="hangman-table" games.game="bingo-table" games.game="uno-table" games.over games.moves
		games.updated games.summary games.counts=true games.counts=false`,
	"stats": `player games.hangman.games games.hangman.wins games.hangman.win_rate games.hangman.streak games.hangman.best_streak
		games.hangman.details.misses_per_win games.hangman.details.wins_by_misses games.bingo.details.best games.bingo.details.mean
		games.bingo.details.cleared games.bingo.details.prizes games.uno.details.opponents.opponent
		games.uno.details.opponents.games games.uno.details.opponents.wins games.uno-table.details.opponents.opponent`,
	"export":      "format version id game started options seats.name seats.kind seats.own setup moves.seat moves.move moves.chance over result",
	"import":      "id already=true already=false",
	"forget":      "id",
	"packs":       "packs.name packs.language packs.words packs.topic",
	"words":       "format encoding entries.word entries.clue skipped.line skipped.reason notes",
	"bingo cards": `id cards.number cards.rows="" cards.rows="FREE"`,
	"bingo odds":  "cleared mean",
	"sim bingo":   "games cleared seconds",
	"sim hangman": "games wins seconds interval misses guess_ms",
	"sim uno":     "games seconds players wins intervals decision_ms",
	"tables":      "tables.code tables.game tables.stage tables.people.name tables.watching",
	"unseat":      "code",
}

// isNewEvent reports whether an event is of a type that the release did not have.
func isNewEvent(event value) bool {
	kind := typeOf(event)
	for _, known := range events {
		if _, ok := known[kind]; ok {
			return false
		}
	}
	return kind != ""
}

// documented lists what must be seen, as a subject and the path of a field.
func documented() []string {
	var facts []string
	for subject, paths := range fields {
		for path := range strings.FieldsSeq(paths) {
			facts = append(facts, subject+" "+path)
		}
	}
	for subject, kinds := range events {
		for kind, names := range kinds {
			for name := range strings.FieldsSeq("type text " + names) {
				facts = append(facts, subject+" events."+kind+"."+name)
			}
		}
	}
	return facts
}
