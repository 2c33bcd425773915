package shell

import "testing"

func TestArgumentsAreQuotedForTheSystemsShell(t *testing.T) {
	for argument, want := range map[string][2]string{
		"liste/été.txt": {"liste/été.txt", "liste/été.txt"},
		"Week  3.txt":   {`'Week  3.txt'`, `"Week  3.txt"`},
		";":             {`\;`, `";"`},
		"":              {`''`, `""`},
		`C:\a.txt`:      {`C:\\a.txt`, `C:\a.txt`},
		`C:\My lists\`:  {`'C:\My lists\'`, `"C:\My lists\\"`},
		"-a.txt":        {"./-a.txt", "./-a.txt"},
	} {
		arguments := []string{Path(argument)}
		if got := [2]string{join("linux", arguments), join("windows", arguments)}; got != want {
			t.Errorf("%q gives %q, want %q", argument, got, want)
		}
	}
}
