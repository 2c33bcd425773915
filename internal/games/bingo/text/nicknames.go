package text

import (
	"strconv"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

// nicknames has five to a line, each with its number as its sense, since another language needs its own and not a translation.
// Most rhyme with their numbers, and none needs explaining to a child.
var nicknames = [...]msg.Pattern{
	"1::Here comes the sun", "2::One little duck", "3::Cup of tea", "4::Knock at the door", "5::Bees in a hive",
	"6::Half a dozen", "7::Lucky seven", "8::Garden gate", "9::Rise and shine", "10::A big brown hen",
	"11::Two tall trees", "12::One dozen", "13::Unlucky for some", "14::Valentine's Day", "15::Young and keen",
	"16::Jelly bean", "17::Dancing queen", "18::Squeaky clean", "19::Trampoline", "20::Fingers and toes",
	"21::Having fun", "22::Two little ducks", "23::You and me", "24::Two dozen", "25::Duck and dive",
	"26::Pick and mix", "27::A duck with a stick", "28::Don't be late", "29::Feeling fine", "30::Muddy and dirty",
	"31::Get up and run", "32::Buckle my shoe", "33::All the threes", "34::Ask for more", "35::Jump and jive",
	"36::Three dozen", "37::Three cheers for seven", "38::Clean your plate", "39::Tall as a pine", "40::Fit and sporty",
	"41::Currant bun", "42::Off to the zoo", "43::Scraped my knee", "44::All the fours", "45::Halfway there",
	"46::Up to tricks", "47::Four and seven make eleven", "48::Four dozen", "49::Stand in line", "50::Half a century",
	"51::Second to none", "52::Weeks in a year", "53::Stuck in a tree", "54::Sweep the floor", "55::All the fives",
	"56::Pick up sticks", "57::High five, lucky seven", "58::Roller skate", "59::Porcupine", "60::Seconds in a minute",
	"61::Baker's bun", "62::Kangaroo", "63::Bumblebee", "64::Hear the lion roar", "65::Go for a drive",
	"66::Clickety-click", "67::Counting up", "68::Worth the wait", "69::A ball of twine", "70::Seven tens",
	"71::Bang on the drum", "72::Six dozen", "73::Queen bee", "74::Dinosaur", "75::Three quarters",
	"76::Fluffy chicks", "77::Double lucky", "78::Pieces of eight", "79::Gold mine", "80::Around the world",
	"81::Nearly done", "82::Cows say moo", "83::Sail the sea", "84::Seven dozen", "85::The guests arrive",
	"86::A pile of bricks", "87::A snowman with a stick", "88::Two snowmen", "89::Nearly there", "90::Top of the shop",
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
