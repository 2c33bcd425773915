package text

import (
	"strconv"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

// nicknames has five to a line. Most rhyme with their numbers, and none needs explaining to a child.
var nicknames = [...]msg.Pattern{
	"Here comes the sun", "One little duck", "Cup of tea", "Knock at the door", "Bees in a hive",
	"Half a dozen", "Lucky seven", "Garden gate", "Rise and shine", "A big brown hen",
	"Two tall trees", "One dozen", "Unlucky for some", "Valentine's Day", "Young and keen",
	"Jelly bean", "Dancing queen", "Squeaky clean", "Trampoline", "Fingers and toes",
	"Having fun", "Two little ducks", "You and me", "Two dozen", "Duck and dive",
	"Pick and mix", "A duck with a stick", "Don't be late", "Feeling fine", "Muddy and dirty",
	"Get up and run", "Buckle my shoe", "All the threes", "Ask for more", "Jump and jive",
	"Three dozen", "Three cheers for seven", "Clean your plate", "Tall as a pine", "Fit and sporty",
	"Currant bun", "Off to the zoo", "Scraped my knee", "All the fours", "Halfway there",
	"Up to tricks", "Four and seven make eleven", "Four dozen", "Stand in line", "Half a century",
	"Second to none", "Weeks in a year", "Stuck in a tree", "Sweep the floor", "All the fives",
	"Pick up sticks", "High five, lucky seven", "Roller skate", "Porcupine", "Seconds in a minute",
	"Baker's bun", "Kangaroo", "Bumblebee", "Hear the lion roar", "Go for a drive",
	"Clickety-click", "Counting up", "Worth the wait", "A ball of twine", "Seven tens",
	"Bang on the drum", "Six dozen", "Queen bee", "Dinosaur", "Three quarters",
	"Fluffy chicks", "Double lucky", "Pieces of eight", "Gold mine", "Around the world",
	"Nearly done", "Cows say moo", "Sail the sea", "Seven dozen", "The guests arrive",
	"A pile of bricks", "A snowman with a stick", "Two snowmen", "Nearly there", "Top of the shop",
}

// Nickname is what a caller says before a number from 1 to 90. Any other ball has none.
func Nickname(ball string) msg.Message {
	if n, err := strconv.Atoi(ball); err == nil && n >= 1 && n <= len(nicknames) {
		return msg.New(nicknames[n-1])
	}
	return msg.Message{}
}

// NicknameIn is a ball's nickname if a game is using them. A number on a list of words, such as a sum's answer, has none.
func NicknameIn(v bingo.View, ball string) msg.Message {
	if !v.Nicknames || v.Kind == cards.Words {
		return msg.Message{}
	}
	return Nickname(ball)
}
