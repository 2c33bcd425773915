package line

import (
	"parlour/internal/game"
	"parlour/internal/msg"
)

// The words that plain mode takes besides a game's own.
var (
	commandWords = msg.Vocabulary{First: []msg.Pattern{
		"typed::look", "typed::help", "typed::again", "typed::leave", "typed::results",
	}}
	// questionWords are looked for only once a line has failed as a move, since a card may have one for a square.
	questionWords = msg.Vocabulary{First: []msg.Pattern{
		"typed::hand", "typed::top", "typed::counts", "typed::score", "typed::word", "typed::lives", "typed::letters", "typed::board", "typed::last", "typed::who",
	}}
	tableWords = msg.Vocabulary{First: []msg.Pattern{
		"typed::start", "typed::wait", "typed::bell on", "typed::bell off", "typed::react", "typed::next", "typed::pause", "typed::continue",
		"typed::end", "typed::missed", "typed::remove", "typed::ban", "typed::unban", "typed::rename", "typed::host", "typed::team",
		"typed::lock", "typed::unlock", "typed::names friendly", "typed::names typed", "typed::reactions on", "typed::reactions off",
	}}
	menuWords = msg.Vocabulary{First: []msg.Pattern{
		"typed::help", "typed::look", "typed::leave", "typed::options", "typed::settings", "typed::continue", "typed::resume", "typed::history",
		"typed::history all", "typed::stats", "typed::replay", "typed::results", "typed::again", "typed::export", "typed::import", "typed::forget",
		"typed::player", "typed::players", "typed::open", "typed::join", "typed::watch", "typed::tables", "typed::unseat", "typed::delete-me",
	}}
	formWords = msg.Vocabulary{First: []msg.Pattern{"typed::help", "typed::look", "typed::back", "typed::leave"}}
	// answerWords are taken only after a question, since they may be letters.
	answerWords = msg.Vocabulary{First: []msg.Pattern{
		"typed::yes", "typed::y", "typed::no", "typed::n",
	}}
)

// understand puts a line that is typed in a game into English.
func (c *Console) understand(line string, kind game.Kind, over bool) string {
	words := kind.Typed.And(commandWords)
	if kind.AtTable() {
		words = words.And(tableWords)
	}
	if over {
		words = words.And(answerWords)
	}
	return c.Theme.Language.Understand(line, words)
}
