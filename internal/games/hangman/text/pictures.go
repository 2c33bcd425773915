package text

import (
	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

func pictureOf(name hangman.Picture) picture {
	switch name {
	case hangman.Snowman:
		return snowman()
	case hangman.Flower:
		return flower()
	}
	return gallows()
}

func gallows() picture {
	const wood, figure = paint.Wood, paint.Default
	return picture{
		bare: msg.New("The gallows is empty."), begun: msg.New("The figure has {parts}."), complete: msg.New("The figure is complete."),
		parts: [allParts]msg.Pattern{
			"the ground", "a post", "its props", "a beam", "a brace", "a rope",
			"a head", "a body", "one arm", "the other arm", "one leg", "the other leg",
		},
		inks: [allParts]paint.Colour{wood, wood, wood, wood, wood, wood, figure, figure, figure, figure, figure, figure},
		art:  gallowsArt,
		large: drawing{
			art: `
   ┏━━━━━━━━━━┑
   ┃ /        │
   ┃/       ╭───╮
   ┃        │o.o│
   ┃        ╰─┬─╯
   ┃         /│\
   ┃        / │ \
   ┃         / \
  /┃\       /   \
 / ┃ \
━━━┻━━━━━━━━━━━━━━━━━`,
			parts: `
   bddddddddddd
   b e        f
   be       ggggg
   b        ggggg
   b        ggggg
   b         ihj
   b        i h j
   b         k l
  cbc       k   l
 c b c
aaaaaaaaaaaaaaaaaaaaa`,
		},
		small: drawing{
			art: `
 ┌────┐
 │/   │
 │    O
 │   /|\
/│\  / \
─┴───────`,
			parts: `
 bddddd
 be   f
 b    g
 b   ihj
cbc  k l
aaaaaaaaa`,
		},
	}
}

func snowman() picture {
	const snow = paint.Cyan
	return picture{
		bare: msg.New("The snow is ready."), begun: msg.New("The snowman has {parts}."), complete: msg.New("The snowman is complete."),
		parts: [allParts]msg.Pattern{
			"the ground", "a tree trunk", "its low branches", "its top", "a snowflake", "more snow",
			"a body", "a head", "a face", "one arm", "the other arm", "a hat",
		},
		inks: [allParts]paint.Colour{
			paint.Dim, paint.Wood, paint.Green, paint.Green, snow, snow, paint.Default, paint.Default, paint.Orange, paint.Wood, paint.Wood, paint.Red,
		},
		art: snowmanArt,
		large: drawing{
			art: `
  *        ___     *
      *   |   |
        __|___|__   *
  ^      ( o o )
 /^\   \ (  >  ) /
/^^^\   \.'---'./
 /^\    /   o   \  *
/^^^\  (    o    )
  |     \   o   /
  |      '-----'
━━━━━━━━━━━━━━━━━━━━━`,
			parts: `
  e        lll     f
      f   l   l
        lllllllll   e
  d      h i i h
 ddd   j h  i  h k
ddddd   jgggggggk
 ccc    g   g   g  f
ccccc  g    g    g
  b     g   g   g
  b      ggggggg
aaaaaaaaaaaaaaaaaaaaa`,
		},
		small: drawing{
			art: `
*   _n_  *
 ^  (")
/^\-( )-
 | (___)
 |
━━━━━━━━━━`,
			parts: `
e   lll  f
 d  hih
cccjg gk
 b ggggg
 b
aaaaaaaaaa`,
		},
	}
}

func flower() picture {
	const leaf, petal = paint.Green, paint.Pink
	return picture{
		bare: msg.New("The pot is waiting."), begun: msg.New("The flower has {parts}."), complete: msg.New("The flower is complete."),
		parts: [allParts]msg.Pattern{
			"the ground", "a pot", "its rim", "the sun", "a cloud", "a butterfly",
			"a stem", "one leaf", "the other leaf", "a middle", "some petals", "all its petals",
		},
		inks: [allParts]paint.Colour{
			leaf, paint.Orange, paint.Orange, paint.Yellow, paint.Cyan, paint.Violet, leaf, leaf, leaf, paint.Yellow, petal, petal,
		},
		art: flowerArt,
		large: drawing{
			art: `
\|/      _ _    .--.
-O-    _(_V_)_ (____)
/|\   (_ (@) _)
        (_A_)    }{
    .-.   |
    '-.\  |  .-.
        '-|-/.-'
     [=========]
      \       /
       \_____/
━━━━━━━━━━━━━━━━━━━━━`,
			parts: `
ddd      k k    eeee
ddd    lkkkkkl eeeeee
ddd   ll jjj ll
        kkkkk    ff
    hhh   g
    hhhh  g  iii
        hhgiiiii
     ccccccccccc
      b       b
       bbbbbbb
aaaaaaaaaaaaaaaaaaaaa`,
		},
		small: drawing{
			art: `
O  .-.  ~~
  ( @ )
   \|/  }{
  [===]
   \_/
━━━━━━━━━━`,
			parts: `
d  kkk  ee
  l j l
   hgi  ff
  ccccc
   bbb
aaaaaaaaaa`,
		},
	}
}
