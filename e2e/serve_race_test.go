//go:build unix

package e2e

import (
	"strings"
	"testing"
)

func TestARaceByTheProtocolAndInPlainLines(t *testing.T) {
	t.Parallel()
	server, all := serve(t, t.TempDir()), people(t, "Teacher", "Zoë", "Bo")
	bots := server.sitDown("hangman --mode race --count 2 --pack animals --lives 1 --host-only --timer 0 --delay 60", all[:2])
	teacher, zoe := bots[0], bots[1]
	bo := server.plain(all[2], "join --no-art "+teacher.Table.Code)
	readUntil(t, bo.lines, "Waiting for Teacher")
	teacher.do("start")
	readUntil(t, bo.lines, "Word 1 of 2.")
	zoe.do("look").do("guess qqq")
	bo.send(t, "guess xxx")
	readUntil(t, bo.lines, "Out of lives.")
	readUntil(t, bo.lines, "The answer is")
	teacher.do("next").do("next")
	readUntil(t, bo.lines, "Word 2 of 2.")
	if zoe.say("results"); !strings.Contains(zoe.Error, "Only the host") || strings.Contains(zoe.bytes.String()+teacher.bytes.String(), "xxx") {
		t.Errorf("Zoë was told %s", zoe.bytes.String())
	}
	id := teacher.do("end").Table.Results
	for flag, want := range map[string]string{"": "Zoë", " --csv": "\r\nZoë,0,missed\r\n", " --json": `"result":"missed","misses":1`} {
		if output, status := server.run(all[0], "results "+id+flag, ""); status != 0 || !strings.Contains(output, want) {
			t.Errorf("results%s gives status %d and %q", flag, status, output)
		}
	}
	for _, which := range []string{id, teacher.Table.Code} {
		if output, status := server.run(all[1], "results "+which, ""); status != 1 {
			t.Errorf("a pupil's results %s gives status %d and %q", which, status, output)
		}
	}
}
