package web

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"parlour/internal/msg"
)

func titled(title msg.Message) msg.Message {
	if title.IsZero() {
		return msg.Raw("Parlour")
	}
	return msg.New("{page} · Parlour").With("page", title)
}

func hueOf(name string) (hue int) {
	for _, r := range name {
		hue = (hue*47 + int(r)*29) % 360
	}
	return hue
}

func initial(name string) string {
	first, _ := ansi.FirstGraphemeCluster(name, ansi.GraphemeWidth)
	return cmp.Or(strings.ToUpper(first), "?")
}
