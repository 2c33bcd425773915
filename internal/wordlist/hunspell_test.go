package wordlist

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAnAffixFileGivesTheEncodingAndLeavesOutWhatIsNoWord(t *testing.T) {
	for name, files := range map[string][2]string{
		"letters":                        {"SET ISO8859-2\nFORBIDDENWORD d\nNEEDAFFIX h\nONLYINCOMPOUND o", savedAs("latin2", "9\nźle/Sm\nzle/Sd\nstem/hS\npart/o\nword")},
		"pairs":                          {"SET UTF-8\nFLAG long\nFORBIDDENWORD {}\nNEEDAFFIX ()", "5\nźle/a{}b\nzle/S.{}\nstem/()\npart/aa()\nword/x()y"},
		"an ending that changes nothing": {"FORBIDDENWORD d\nNEEDAFFIX h\nONLYINCOMPOUND o\nSFX S Y 1\nSFX S 0 0 .\nSFX V le le .\nSFX J 0 0/o .", "5\nźle/hV\nzle/Sd\nstem/hJV\npart/oS\nword/Sh"},
		"numbers":                        {"FLAG num\nFORBIDDENWORD 1\nPSEUDOROOT 22", "5\nźle/11,2\nzle/3,1\nstem/22\npart/22,7\nword"},
		"aliases":                        {"\ufeffSET microsoft-cp1250\nAF 3\nAF Sm\nAF d # 2\nAF h\nFORBIDDENWORD d\nNEEDAFFIX h", savedAs("cp1250", "5\nźle/1\nzle/2\nstem/3\npart/3\nword")},
	} {
		path := filepath.Join(t.TempDir(), "pl.dic")
		if err := errors.Join(os.WriteFile(AffixFile(path), []byte(files[0]), 0o600), os.WriteFile(path, []byte(files[1]), 0o600)); err != nil {
			t.Fatal(err)
		}
		list, err := Read(path, nil, ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if words := slices.Collect(list.Words); !slices.Equal(words, []string{"źle", "word"}) || len(list.Notes) > 0 || len(list.Skipped) != 3 ||
			!list.Skipped[0].Reason().Is(forbidden) || !list.Skipped[1].Reason().Is(needsAffix) {
			t.Errorf("with flags as %s, it has %q, the skips %v and the notes %v", name, words, list.Skipped, list.Notes)
		}
	}
}
