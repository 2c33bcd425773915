package line_test

import (
	"strings"
	"testing"

	"parlour/internal/front/line"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/shell"
)

func TestACommandIsNeverBrokenAcrossLines(t *testing.T) {
	for _, command := range []string{"parlour words 'Week 3.txt' --bingo", "parlour words '/home/ada/my  lists/Week 3.txt' --header yes"} {
		var output strings.Builder
		console := line.NewConsole(player.New(t.Context(), player.Config{}), nil, strings.NewReader(""), &output)
		console.Columns = 40
		if err := console.Print(msg.Join(msg.Raw("To see it, run:"), shell.Suggest(command))); err != nil || !strings.Contains(output.String(), command+"\n") {
			t.Errorf("got %q (%v)", &output, err)
		}
	}
}
