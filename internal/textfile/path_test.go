package textfile

import (
	"os"
	"path/filepath"
	"testing"
)

func TestADraggedPathIsUnquoted(t *testing.T) {
	for _, c := range []struct{ system, typed, want string }{
		{"darwin", `/lists/Week\ 3\ \(new\).txt `, "/lists/Week 3 (new).txt"},
		{"linux", `'/lists/Ada'\''s week.txt' `, "/lists/Ada's week.txt"},
		{"linux", `"Week 3.txt"`, "Week 3.txt"},
		{"linux", `"Week 3.txt`, "Week 3.txt"},
		{"linux", `Week 3.txt`, "Week 3.txt"},
		{"linux", `Ada's and Bob's.txt`, "Ada's and Bob's.txt"},
		{"linux", `C:\lists\new.txt`, `C:\lists\new.txt`},
		{"windows", `C:\lists\new.txt`, `C:\lists\new.txt`},
		{"windows", `"\\server\lists\Week 3.txt" `, `\\server\lists\Week 3.txt`},
		{"windows", `& 'C:\Ada''s week.txt'`, `C:\Ada's week.txt`},
	} {
		if got := unquote(c.system, c.typed); got != c.want {
			t.Errorf("on %s, %s gives %s, want %s", c.system, c.typed, got, c.want)
		}
	}
}

func TestATypedPathMayBeAtHomeOrHaveQuotesOfItsOwn(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(home)
	if err := os.WriteFile("'tis", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{`"~/Week 3.txt"`: filepath.Join(home, "Week 3.txt"), "'tis": "'tis"} {
		if got := TypedPath(typed); got != want {
			t.Errorf("%s gives %s, want %s", typed, got, want)
		}
	}
}
