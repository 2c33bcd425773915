package wordlist

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func guessing(string) ReadOptions { return ReadOptions{} }

func TestAFolderOfListsBecomesPacks(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"Week 3.csv": "harbour,Where boats rest\n", "week_3.txt": "again\n", "Animals.txt": "yak\n", "empty.txt": "", ".hidden": "owl\n", "!.txt": "owl\n",
		"en.AFF": "SET UTF-8\n",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	shelf, complaints, err := Packs().WithFolder(folder, guessing)
	if err != nil || len(complaints) != 3 || !slices.Equal(shelf.Names()[:2], []string{"animals", "week-3"}) || len(shelf) != len(Packs())+1 {
		t.Fatalf("got %v, with the complaints %v (%v)", shelf.Names(), complaints, err)
	}
	if animals, _ := shelf.Find("animals"); !slices.Equal(animals.List().Entries, []Entry{{Word: "yak"}}) {
		t.Errorf("the host's animals are %v", animals.List().Entries)
	}
	if _, _, err := Packs().WithFolder(t.TempDir(), guessing); err == nil {
		t.Error("a folder with no list is accepted")
	}
}
