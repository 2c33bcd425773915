package release

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// TestCommandsAndFlags reads lists of commands, each with its flags indented beneath it.
func TestCommandsAndFlags(t *testing.T) {
	for list, who := range map[string]string{"flags-local.txt": local, "flags-ssh.txt": "ada"} {
		t.Run(list, func(t *testing.T) {
			t.Parallel()
			recorded, err := os.ReadFile("testdata/" + list)
			must(t, err)
			w := newWorld(t)
			var command string
			var now map[string]flag
			for line := range strings.Lines(string(recorded)) {
				text := strings.TrimSpace(line)
				if !strings.HasPrefix(line, "\t") {
					command, now = text, flagsIn(w.help(who, strings.TrimPrefix(text, "parlour")))
				} else if name, _, _ := strings.Cut(text, " "); !now[name].keeps(text) {
					t.Errorf("%s had %q, and has %q", command, text, now[name])
				}
			}
		})
	}
}

func (w *world) help(who, command string) string {
	p := w.start(who, command+" --help")
	help := string(p.drain())
	// A command that has gone gives its parent's help, so the usage must name it.
	usage := regexp.MustCompile(`Usage:\n  (parlour|ssh -p \d+ \S+)` + command + `\s`)
	if status, stderr := p.wait(); status != 0 || !usage.MatchString(help) {
		w.t.Errorf("parlour%s has no help of its own, and exits with %d: %s", command, status, stderr)
	}
	return help
}

// A flag has "" for each part that it lacks.
type flag struct{ name, short, value, fallback string }

var flagLine = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)( \S+)?  .*?(\(default.*)?$`)

func flagsIn(help string) map[string]flag {
	flags := map[string]flag{}
	for _, found := range flagLine.FindAllStringSubmatch(help, -1) {
		f := flag{name: found[2], short: found[1], fallback: found[4]}
		if found[3] != "" {
			f.value = "VALUE"
		}
		flags[f.name] = f
	}
	return flags
}

func (f flag) String() string {
	return strings.Join(strings.Fields(f.name+" "+f.short+" "+f.value+" "+f.fallback), " ")
}

// keeps allows a flag to have gained a shorthand.
func (f flag) keeps(recorded string) bool {
	return f.String() == recorded || flag{f.name, "", f.value, f.fallback}.String() == recorded
}
