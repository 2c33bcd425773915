package page

import (
	"strconv"

	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
)

// headPart is the part of the gallows that has a face.
const headPart = 7

// partsOf names the symbols that the picture is made of, from the back.
func partsOf(v hangman.View) []string {
	part := func(n int) string { return "hangman-" + string(v.Picture) + "-" + strconv.Itoa(n) }
	if v.Won {
		return []string{part(1), "hangman-rainbow", "hangman-joy"}
	}
	shown := text.PartsShown(v)
	parts := make([]string, shown, shown+1)
	for i := range parts {
		parts[i] = part(i + 1)
	}
	if v.Picture == hangman.Gallows && shown >= headPart {
		parts = append(parts, faceOf(v))
	}
	return parts
}

func faceOf(v hangman.View) string {
	switch {
	case v.LivesLeft == 0:
		return "hangman-face-sad"
	case v.LivesLeft == 1:
		return "hangman-face-worried"
	case v.LivesLeft <= 3:
		return "hangman-face-unsure"
	}
	return "hangman-face-calm"
}
