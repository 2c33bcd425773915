package screen

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/bingo"
	"parlour/internal/msg"
)

// A picker lists every pattern, the round's own first, and draws the one that is chosen.
type picker struct {
	scene    *callerScene
	patterns []bingo.Pattern
	// sought is what has been typed of a name, and found the patterns that have it.
	sought  string
	found   []bingo.Pattern
	at      int
	preview turntable
}

func newPicker(s *callerScene) *picker {
	p := &picker{scene: s}
	for _, goal := range s.view.Goals {
		p.patterns = append(p.patterns, goal.Pattern)
	}
	for _, pattern := range append(s.view.Patterns(), s.view.Pattern) {
		if !slices.Contains(p.patterns, pattern) {
			p.patterns = append(p.patterns, pattern)
		}
	}
	p.found = p.patterns
	p.moveTo(slices.Index(p.found, s.view.Pattern))
	return p
}

func (p *picker) moveTo(at int) {
	p.at = at
	p.preview.set(p.found[at], p.scene.view.Shape)
	p.preview.spin(p.scene.controls)
}

// seek ignores what would leave nothing to choose.
func (p *picker) seek(sought string) {
	found := slices.DeleteFunc(slices.Clone(p.patterns), func(pattern bingo.Pattern) bool {
		names := string(pattern) + " " + p.scene.controls.Say(pattern.Title()).String()
		return !strings.Contains(strings.ToLower(names), sought)
	})
	if len(found) == 0 {
		p.scene.controls.Remark(msg.New("No pattern has {letters} in its name.").With("letters", msg.Quote(sought)).In(msg.Orange))
		return
	}
	p.sought, p.found = sought, found
	p.moveTo(max(0, slices.Index(found, bingo.Pattern(strings.ReplaceAll(sought, " ", "-")))))
}

func (p *picker) choose() {
	p.scene.closePanel()
	p.scene.controls.Play("pattern " + string(p.found[p.at]))
}

func (p *picker) status() msg.Message {
	if p.sought != "" {
		return msg.Plural(len(p.found), "{count} pattern has {letters} in its name.", "{count} patterns have {letters} in their names.").With("letters", msg.Quote(p.sought))
	}
	return msg.New("Choose one of the {patterns} patterns, or type part of its name.").Int("patterns", len(p.found)).In(msg.Bold)
}

func (p *picker) keys() []ui.Key {
	const page = 10
	rubOut := func(string) {
		letters := []rune(p.sought)
		p.seek(string(letters[:max(0, len(letters)-1)]))
	}
	return []ui.Key{
		ui.Press(msg.New("play for it"), p.choose, "enter"),
		ui.UpDown(msg.New("choose"), func(by int) { p.moveTo((p.at + by + len(p.found)) % len(p.found)) }),
		ui.LeftRight(msg.New("turn"), p.preview.turn),
		ui.Arrows("pgup pgdn", msg.New("page"), func(by int) { p.moveTo(max(0, min(p.at+by*page, len(p.found)-1))) }, "pgup", "pgdown"),
		{Presses: []string{"backspace"}, Do: rubOut},
		{Presses: []string{"-"}, Do: func(string) { p.seek(p.sought + "-") }}, // It would change the pace.
		{Presses: []string{ui.AnyCharacter}, Do: func(letter string) { p.seek(p.sought + strings.ToLower(letter)) }},
	}
}

func (p *picker) draw(c *paint.Canvas, roomy bool) {
	v, listWidth := p.scene.view, c.Width()-max(12, 2*p.scene.view.Shape.Columns)
	scaled := ui.Scaled(c)
	if roomy {
		c, listWidth = c.Rows(1, c.Height()-2), c.Width()/2
	}
	rows := make([]paint.Text, len(p.found))
	for i, pattern := range p.found {
		rows[i] = c.Say(pattern.Title().Capital())
		if goal := slices.IndexFunc(v.Goals, func(g bingo.Goal) bool { return g.Pattern == pattern }); goal >= 0 {
			rows[i] = dotted(rows[i], paint.Yellow.Text(v.Goals[goal].Prize))
		}
	}
	drawList(c.Region(0, 0, listWidth-1, c.Height()), rows, p.at, func(i int) {
		if i == p.at {
			p.choose()
		} else {
			p.moveTo(i)
		}
	})

	c = c.Region(listWidth, 0, c.Width()-listWidth, c.Height())
	picture, large, y := p.preview.picture(), grid{shape: v.Shape, way: p.preview.way()}, c.Height()-3
	if roomy {
		picture = large.lines(true)
	}
	if scaled {
		large.fill(c.Rows(0, y))
	} else {
		y = c.CentreBlock((c.Height()-len(picture)-3)/2, picture)
	}
	if ways := len(p.preview.ways); ways > 1 {
		c.Centre(y+1, c.Say(msg.New("{way} of {ways}").Int("way", max(0, p.preview.at)+1).Int("ways", ways).In(msg.Dim)).Fit(c.Width()))
	}
	new(ui.ButtonBar).Draw(c, y+2, []ui.Button{{Label: msg.New("Play"), Colour: paint.Good, Press: p.choose}}, true)
}
