package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// licenceFile matches all of a module's licences. go-licenses keeps only one,
// and so drops those of the code that the SQLite driver and its C library include.
var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice|patents)`)

// A work is somebody else's, and is part of the binary.
type work struct {
	name, dir string
}

func writeNotices(path string) error {
	works, err := includedWorks()
	if err != nil {
		return err
	}
	notices := bytes.NewBufferString("Parlour includes the works below, some of them only on some systems.\n")
	for _, w := range works {
		if err := w.appendLicences(notices); err != nil {
			return err
		}
	}
	return os.WriteFile(path, notices.Bytes(), 0o644)
}

func (w work) appendLicences(notices *bytes.Buffer) error {
	entries, err := os.ReadDir(w.dir)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || !licenceFile.MatchString(e.Name()) })
	if len(entries) == 0 {
		return fmt.Errorf("%s has no licence in %s", w.name, w.dir)
	}
	rule := strings.Repeat("=", 78)
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(w.dir, entry.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(notices, "\n%s\n%s: %s\n%s\n\n%s\n", rule, w.name, entry.Name(), rule, bytes.TrimRight(text, "\r\n"))
	}
	return nil
}

// includedWorks lists the dictionary, the page's typeface, Go, and each module that is linked into any released binary.
func includedWorks() ([]work, error) {
	const moduleFormat = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	modules := map[string]string{}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			list, err := runGo([]string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}, "list", "-deps", "-f", moduleFormat, ".")
			if err != nil {
				return nil, err
			}
			for line := range strings.SplitSeq(list, "\n") {
				name, dir, _ := strings.Cut(line, "\t")
				modules[name] = dir
			}
		}
	}
	goRoot, err := runGo(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	works := []work{{"SCOWL", filepath.Join("internal", "wordlist", "dictionary")}, {"Fredoka", filepath.Join("internal", "front", "web", "static")}, {"Go", goRoot}}
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		works = append(works, work{name, modules[name]})
	}
	return works, nil
}

func runGo(environ []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), environ...), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
