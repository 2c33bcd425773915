package release

import "testing"

func TestOnlyAdditionsPass(t *testing.T) {
	const (
		play, skip = `{"type":"play","jumped":true}`, `{"type":"skip"}`
		frame      = `{"events":[` + play + `,` + skip + `]}`
	)
	events := func(list string) string { return `{"events":[` + list + `]}` }
	for _, c := range []struct {
		name, recorded, now string
		passes              bool
	}{
		{"the same", frame, frame, true},
		{"a new field", `{"a":{"b":1}}`, `{"c":2,"a":{"d":3,"b":1}}`, true},
		{"a new field in an event", frame, events(play + `,{"type":"skip","why":"x"}`), true},
		{"a new type of event", frame, events(play + `,{"type":"fanfare"},` + skip), true},
		{"a note that says more", `{"notes":["One."]}`, `{"notes":["One. Two."]}`, true},
		{"rounding", `[0.3]`, `[0.30000000000000004]`, true},
		{"masks", `["<string>","<number>","<list>","<time>"]`, `["x",1,[],"2026-01-02T03:04:05Z"]`, true},
		{"a name", `["{{id}}","Game {{id}}."]`, `["k3","Game k3."]`, true},
		{"more items where allowed", `[1,2,"<more>"]`, `[0,1,3,2]`, true},
		{"more moves for a caller", `{"legal":["roll","pattern full","end"]}`, `{"legal":["roll","pattern full","undo","end"]}`, true},

		{"more moves for anybody else", `{"legal":["draw"]}`, `{"legal":["draw","pass"]}`, false},
		{"another first move for a caller", `{"legal":["pattern full"]}`, `{"legal":["roll","pattern full"]}`, false},
		{"a dropped field", frame, events(`{"type":"play"},` + skip), false},
		{"a dropped zero", `{"a":0}`, `{}`, false},
		{"a changed number", `{"direction":-1}`, `{"direction":1}`, false},
		{"a changed fraction", `[0.3]`, `[0.31]`, false},
		{"a changed text", `["You win."]`, `["You win!"]`, false},
		{"a changed note", `{"notes":["One."]}`, `{"notes":["Two."]}`, false},
		{"a changed boolean", `[true]`, `[false]`, false},
		{"a changed type", `[""]`, `[0]`, false},
		{"null for a list", `{"legal":[]}`, `{"legal":null}`, false},
		{"a longer list", `[1]`, `[1,2]`, false},
		{"a dropped event", frame, events(play), false},
		{"a renamed event", frame, events(play + `,{"type":"skipped"}`), false},
		{"events in another order", frame, events(skip + `,` + play), false},
		{"another event of an old type", frame, events(play + `,` + skip + `,{"type":"uno"}`), false},
		{"an event with no type", events(""), events(`{}`), false},
		{"a new refusal", events(""), `{"events":[],"error":"No."}`, false},
		{"hidden cards shown", events(`{"type":"draw"}`), events(`{"type":"draw","cards":["r5"]}`), false},
		{"a mask of another type", `["<number>"]`, `["1"]`, false},
		{"a masked field dropped", `{"a":"<string>"}`, `{}`, false},
		{"no time", `["<time>"]`, `["noon"]`, false},
		{"a name for two things", `["{{id}}","{{id}}"]`, `["k3","k4"]`, false},
		{"another order among more items", `[1,2,"<more>"]`, `[2,1]`, false},
		{"no output", `{}`, ``, false},
	} {
		if err := (bindings{}).compare("", value(c.recorded), value(c.now)); (err == nil) != c.passes {
			t.Errorf("%s: got %v, want passing to be %t", c.name, err, c.passes)
		}
	}
}
