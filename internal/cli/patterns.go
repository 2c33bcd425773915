package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/front/line"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/spec"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// A listedPattern has each way that it can lie as rows, which are written as a caller would type them.
type listedPattern struct {
	Name  bingo.Pattern `json:"name"`
	Title string        `json:"title"`
	Ways  [][]string    `json:"ways"`
}

func patternsCommand(h *host) *cobra.Command {
	options := h.party().Options().Pick("kind", "size")
	options[0].Usage, options[1].Usage = "list those for this `KIND` of card: {choices}", "list those for cards of words with `N` squares a side: 3, 4 or 5 (default 4)"
	return h.command(&cobra.Command{
		Use: "patterns [NAME]", Short: "Draw the patterns that a party can play for, or each way of one", Args: arguments(0, 1, ""),
		Example: "  parlour bingo patterns\n  parlour bingo patterns postage-stamp\n  parlour bingo patterns --kind words --size 3",
	}, options, look|object, func(c *call) error {
		style, err := c.cardStyle()
		if err != nil {
			return err
		}
		patterns, draw := style.Patterns(), drawPatterns
		if len(c.args) > 0 {
			one, err := style.ReadPattern(c.args[0])
			if err != nil {
				return game.Misuse(msg.Of(err))
			}
			patterns, draw = []bingo.Pattern{one}, drawWays
		}
		return report(c, map[string][]listedPattern{"patterns": listPatterns(patterns, style.Shape)}, func(console *line.Console) error {
			layout := console.Layout()
			// Pictures can use a wider terminal than prose does, so the console is not to break the lines again.
			layout.Width, console.Columns = max(layout.Width, c.columns-1), 0
			return console.PrintLines(draw(patterns, style, layout)...)
		})
	})
}

// cardStyle takes a size alone to mean words.
func (c *call) cardStyle() (bingo.Style, error) {
	values := c.given
	if c.has("size") {
		values = game.Values{"kind": string(cards.Words)}.With(values)
	}
	return spec.StyleOf(values)
}

func listPatterns(patterns []bingo.Pattern, shape bingo.Shape) []listedPattern {
	listed := make([]listedPattern, len(patterns))
	for i, pattern := range patterns {
		listed[i] = listedPattern{Name: pattern, Title: pattern.Title().String()}
		for _, way := range pattern.Ways(shape) {
			listed[i].Ways = append(listed[i].Ways, way.Rows(shape))
		}
	}
	return listed
}

func countWays(ways []bingo.Way) msg.Message {
	return msg.Plural(len(ways), "{count} way", "{count} ways")
}

// drawPatterns shows the first way of each.
func drawPatterns(patterns []bingo.Pattern, style bingo.Style, layout ui.Layout) []paint.Text {
	var tiles [][]paint.Text
	for _, pattern := range patterns {
		name, ways := msg.Raw(string(pattern)).In(msg.Bold), pattern.Ways(style.Shape)
		tiles = append(tiles, tile(ways[0], style.Shape, layout, name, countWays(ways).In(msg.Dim)))
	}
	var own msg.Message
	if style.Kind != cards.Ball90 {
		own = msg.New("A caller can type one of their own by rows, as in: pattern {rows}").Str("rows", strings.Join(bingo.Corners.Ways(style.Shape)[0].Rows(style.Shape), "/"))
	}
	return append(across(tiles, layout), layout.Wrap(msg.Join(msg.New("To see each way that a pattern can lie, add its name to this command."), own))...)
}

// drawWays shows every way of the first.
func drawWays(patterns []bingo.Pattern, style bingo.Style, layout ui.Layout) []paint.Text {
	ways := patterns[0].Ways(style.Shape)
	var tiles [][]paint.Text
	for i, way := range ways {
		tiles = append(tiles, tile(way, style.Shape, layout, msg.Number(i+1).In(msg.Dim)))
	}
	heading := msg.New("{pattern}: {ways}").With("pattern", patterns[0].Title().Capital()).With("ways", countWays(ways))
	return slices.Concat(layout.Wrap(heading.In(msg.Accent|msg.Bold)), across(tiles, layout))
}

// tile is a way under some captions. Without art it is one line, which names the squares.
func tile(way bingo.Way, shape bingo.Shape, layout ui.Layout, captions ...msg.Message) []paint.Text {
	if layout.Art {
		var lines []paint.Text
		for _, caption := range captions {
			lines = append(lines, layout.Say(caption))
		}
		return append(lines, text.PatternPicture(way, shape)...)
	}
	var rows []msg.Message
	for r, row := range way.Rows(shape) {
		var columns []msg.Message
		for c, square := range row {
			if square == 'x' {
				columns = append(columns, msg.Number(c+1))
			}
		}
		if len(columns) == shape.Columns {
			rows = append(rows, msg.New("all of row {row}").Int("row", r+1))
		} else if len(columns) > 0 {
			rows = append(rows, msg.New("{squares} in row {row}").With("squares", msg.And(columns...)).Int("row", r+1))
		}
	}
	return layout.Wrap(msg.New("{captions}: {rows}.").With("captions", msg.List(captions...)).With("rows", msg.Clauses(rows...)))
}

// across sets tiles in as many columns as fit.
func across(tiles [][]paint.Text, layout ui.Layout) (lines []paint.Text) {
	if !layout.Art {
		return slices.Concat(tiles...)
	}
	const gap = 2
	width := paint.Width(slices.Concat(tiles...)) + gap
	for band := range slices.Chunk(tiles, max(1, (layout.Width+gap)/width)) {
		for y := range band[0] {
			var line paint.Text
			for x, tile := range band {
				line = paint.Join(line.Pad(x*width), tile[y])
			}
			lines = append(lines, line)
		}
		lines = append(lines, nil)
	}
	return lines
}
