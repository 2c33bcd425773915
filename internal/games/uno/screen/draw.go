package screen

import (
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// The layout with drawn piles.
const (
	leastTableWidth = 60
	pilesTop        = 5
	colourLeft      = 2*pileWidth + 3
	logLeft         = 33
)

var logo = paint.Tiles("UNO!", text.Inks...)

func (*scene) Size(width, height int) (int, int) { return ui.ScaledSize(width, height) }

func (s *scene) Draw(c *paint.Canvas) {
	switch {
	case s.showsSheet():
		s.drawSheet(c.Region(c.Width()/20, 0, c.Width()-c.Width()/20*2, c.Height()), ui.Scaled(c))
	case s.revealed != nil && ui.Scaled(c):
		s.drawLargeRevealed(c.Inset(1, 0))
	case ui.Scaled(c):
		s.drawLarge(c.Inset(1, 0))
	case s.revealed != nil:
		s.drawRevealed(c.Region(1, 0, c.Width()-2, c.Height()))
	case c.Width() >= leastTableWidth && c.Height() >= pilesTop+pileHeight+1+smallFanHeight:
		s.drawRoomy(c.Region(2, 0, c.Width()-4, c.Height()))
	default:
		s.drawCompact(c.Region(1, 0, c.Width()-2, c.Height()))
	}
}

func (s *scene) drawRoomy(c *paint.Canvas) {
	c.Put(0, 0, logo)
	own := s.ownCount(c.Width() / 2)
	c.Right(0, own)

	logTop := 1
	if opponents := s.view.Others(); len(opponents) == 1 {
		s.drawRival(c.Region(0, 2, logLeft-1, 2), opponents[0])
	} else {
		lines := s.opponentLines(c.Width(), true)
		order := msg.New("Next to play, in order:")
		if s.view.Over() && s.view.Has(uno.PlayOn) {
			order = msg.New("Places:")
		} else if s.view.Has(uno.Partners) && !s.onlooking() {
			order = msg.New("Next ({mark} your partner):").With("mark", msg.Raw("♥").In(msg.Good|msg.Bold))
		}
		if caption := paint.Join(paint.Faint.Text("  "), s.say(order.In(msg.Faint))); len(lines) == 1 {
			lines = append([]paint.Text{caption}, lines...)
		} else {
			c.Put(13, 0, caption.Fit(c.Width()-13-own.Width()-1))
		}
		logTop = min(c.Block(0, 2, lines)+1, pilesTop)
	}
	s.drawPiles(c.Region(0, pilesTop, logLeft, pileHeight))

	left := s.storyLeft()
	story := c.Region(left, logTop, c.Width()-left, pilesTop+pileHeight-logTop)
	if log := s.logs[s.view.Seat]; log.started {
		log.draw(story)
	} else {
		title := text.Headline()
		if story.Height() < len(title)+2 || story.Width() < paint.Width(title) {
			title = paint.SmallHeadline("UNO!", text.Inks...)
			if c.ASCII() {
				title = nil
			}
		}
		y := story.Block(0, max(0, story.Height()-len(title)-3), title)
		log.draw(story.Rows(y, story.Height()-y))
	}

	const below = pilesTop + pileHeight
	handHeight := min(fanHeight, c.Height()-below-1)
	s.drawButtons(c.Rows(below+(c.Height()-below-handHeight)/2, 1))
	s.drawHand(c.Rows(c.Height()-handHeight, handHeight))
}

// drawButtons gives their row to the winner's name, once somebody else or a team has won.
func (s *scene) drawButtons(c *paint.Canvas) {
	if s.view.Over() && (s.view.Has(uno.Partners) || len(s.view.Winners) == 1 && s.view.Winners[0] != s.view.Seat) {
		c.Centre(c.Height()/2, s.starred(text.Champion(&s.view, s.to), c.Width()))
	}
	s.bar.DrawTall(c, s.buttons(s.choices()), s.onButtons)
}

func (s *scene) starred(words msg.Message, width int) paint.Text {
	return paint.Format("{} {} {}", paint.Yellow.Text("★"), paint.Yellow.Chip(" "+s.say(words).String()+" ").Fit(width-4), paint.Yellow.Text("★"))
}

func (s *scene) ownCount(width int) paint.Text {
	if s.view.Target > 0 {
		return s.standing(width)
	} else if s.onlooking() {
		return s.say(msg.New("Watching").In(msg.Dim))
	}
	if place := s.view.Places[s.view.Seat]; place > 0 {
		return s.say(s.to.Either(s.view.Seat, "You are {place}", "{player} is {place}").With("place", text.Place(int(place))).In(msg.Dim)).Fit(width)
	}
	count := msg.New("You have {cards}")
	if !s.to.IsYou(s.view.Seat) {
		count = msg.New("{player} has {cards}").Str("player", s.shortLabel(s.view.Seat, 16))
	}
	return s.say(count.With("cards", text.CardCount(len(s.hand))).In(msg.Dim)).Fit(width)
}

func (s *scene) drawFromPile() {
	if s.held == uno.NoCard && !s.offering {
		s.play(uno.Move{Action: uno.Draw})
	}
}

func (s *scene) drawPiles(c *paint.Canvas) {
	c.Block(0, 0, drawPileLines(s.view.DrawPile, s.say))
	c.OnClick(0, 0, pileWidth, pileHeight, s.drawFromPile)
	c.Block(pileWidth+2, 0, s.faces.of(s.view.Top, s.view.Colour, true).lines(pileWidth, pileHeight))
	c.Put(colourLeft, (pileHeight-1)/2, s.say(s.colourInPlay()))
}

// storyLeft keeps the log clear of the longest colour's name.
func (s *scene) storyLeft() int {
	left := logLeft
	for _, colour := range uno.Colours() {
		left = max(left, colourLeft+s.say(colour.Name()).Width()+1)
	}
	return left
}

func (s *scene) drawPilesInALine(c *paint.Canvas) {
	pile := s.say(msg.New("Pile {cards}").Int("cards", s.view.DrawPile))
	x := c.Button(0, 0, paint.Night.Chip(" "+pile.String()+" "), s.drawFromPile)
	top := msg.Raw(" " + s.faces.shortName(s.view.Top) + " ").In(text.Ink(s.view.Colour).Tone() | msg.Chip)
	c.Put(x+2, 0, s.say(msg.New("Top {card} {colour}").With("card", top).With("colour", s.colourInPlay())))
}

func (s *scene) colourInPlay() msg.Message { return text.Colour(s.view.Colour).Capital() }

// drawCompact gives the hand the rows it needs, and the log what is left.
func (s *scene) drawCompact(c *paint.Canvas) {
	c.Put(0, 0, logo)
	c.Right(0, s.ownCount(c.Width()-13))
	y := c.Block(0, 1, s.opponentLines(c.Width(), false))

	s.drawPilesInALine(c.Rows(y, 1))
	y++

	const leastLog = 3
	room := c.Height() - y - 1
	handHeight := min(max(1, len(s.chipRows(c.Width(), ""))), room-1)
	for _, height := range []int{smallFanHeight, fanHeight} {
		if room-leastLog >= height && fanStep(len(s.hand), c.Width()) > 0 && !s.onlooking() {
			handHeight = height
		}
	}
	s.logs[s.view.Seat].draw(c.Rows(y, room-handHeight))
	s.drawButtons(c.Rows(c.Height()-handHeight-1, 1))
	s.drawHand(c.Rows(c.Height()-handHeight, handHeight))
}

// drawTriumph fills the place of a hand that has been played out.
func (s *scene) drawTriumph(c *paint.Canvas) {
	words := "UNO!"
	if place := s.view.Places[s.view.Seat]; place > 1 {
		words = strings.ToUpper(s.say(text.Place(int(place))).String())
	} else if s.to.IsYou(s.view.Seat) {
		words = s.say(msg.New("YOU WIN!")).String()
	}
	switch {
	case c.Height() > fanHeight && paint.Spells(words):
		c.Inset(0, 1).Poster(words, paint.Style{Ink: paint.Yellow})
	case paint.Largest(words, c.Width(), c.Height(), true, paint.Default) != nil:
		// Largest has but one ink. It is asked whether the words fit, and whether the font has their letters.
		lines := paint.Headline(words, text.Inks...)
		c.CentreBlock((c.Height()-len(lines))/2, lines)
	default:
		c.Centre(c.Height()/2, paint.Tiles(words, text.Inks...))
	}
}
