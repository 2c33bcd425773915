package release

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestTranscripts(t *testing.T) {
	for _, script := range transcripts(t) {
		t.Run(strings.TrimSuffix(strings.TrimPrefix(script.path, "testdata/"), ".txtar"), func(t *testing.T) {
			t.Parallel()
			r := replay{newWorld(t), map[string]*process{}, bindings{}}
			for _, file := range script.files {
				must(t, os.WriteFile(filepath.Join(r.folder, file.Name), file.Data, 0o600))
			}
			for _, s := range script.steps {
				if err := r.do(s); err != nil {
					t.Fatalf("%s:%d: %v", script.path, s.line, err)
				}
			}
		})
	}
}

// A replay is a transcript under way.
type replay struct {
	*world
	running map[string]*process
	bound   bindings
}

func (r replay) do(s step) error {
	var got []byte
	var err error
	switch p := r.running[s.who]; s.verb {
	case starts:
		r.running[s.who] = r.start(s.who, r.bound.expand(s.text))
		return nil
	case sends:
		return p.send(r.bound.expand(s.text))
	case exits:
		return p.exit(s.text)
	case reads:
		got, err = p.frame()
	case readsAll:
		got, err = p.framesToTheEnd()
	case readsRest:
		got = p.drain()
	default:
		err = fmt.Errorf("there is no verb %q", s.verb)
	}
	if err != nil {
		return err
	}
	if err := r.bound.compare("", value(s.text), got); err != nil {
		return fmt.Errorf("%w\nrecorded: %s\n     now: %s", err, s.text, got)
	}
	return nil
}

func (p *process) send(line string) error {
	_, err := fmt.Fprintln(p.in, line)
	return err
}

func (p *process) frame() (value, error) {
	line, err := p.out.ReadBytes('\n')
	if err != nil {
		status, stderr := p.wait()
		return nil, fmt.Errorf("no frame came (%w); the exit status is %d: %s", err, status, stderr)
	}
	return line, nil
}

// framesToTheEnd returns the frame that would have come had the game been over
// at once, because timing decides how its events are split among frames.
func (p *process) framesToTheEnd() (value, error) {
	var news, play []value
	for {
		line, err := p.frame()
		if err != nil {
			return nil, err
		}
		frame := fieldsOf(line)
		for _, event := range itemsOf(frame["events"]) {
			if slices.Contains(tableNews, typeOf(event)) {
				news = append(news, event)
			} else {
				play = append(play, event)
			}
		}
		if string(frame["over"]) != "false" {
			return withEvents(frame, slices.Concat(news, play))
		}
		if err := p.send("wait"); err != nil {
			return nil, err
		}
	}
}

// tableNews lists the events that a frame tells before the game's own.
var tableNews = strings.Fields("notice join watch away back gone ready timeout closed")

func withEvents(frame map[string]value, events []value) (value, error) {
	list, err := json.Marshal(events)
	if _, ok := frame["events"]; ok && err == nil {
		frame["events"] = list
		return json.Marshal(frame)
	}
	return nil, fmt.Errorf("this is not a frame: %s", frame)
}

func (p *process) exit(want string) error {
	rest := p.drain()
	switch status, stderr := p.wait(); {
	case strconv.Itoa(status) != want:
		return fmt.Errorf("the exit status is %d, and was %s: %s", status, want, stderr)
	case len(rest) > 0:
		return fmt.Errorf("there is more output: %s", rest)
	case status != 0 && stderr == "":
		return fmt.Errorf("the exit status is %d, with no reason given", status)
	}
	return nil
}
