package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/msg"
	"parlour/internal/textfile"
)

// A pageFile is where a command writes a page to print. Its path is "" if none was asked for.
type pageFile struct {
	path  string
	force bool
	// example is a name to suggest.
	example string
}

func (f *pageFile) register(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVarP(&f.path, "output", "o", "", usage)
	cmd.Flags().BoolVar(&f.force, "force", false, "write over the file if there is one")
	markLocal(cmd, "output")
	markLocal(cmd, "force")
}

func (f *pageFile) needsName(c *call) error { return c.misuse("name a file, as in -o " + f.example) }

// check comes before anything is changed, so that a mistake leaves nothing behind.
func (f *pageFile) check(c *call) error {
	existing, statErr := os.Lstat(f.path)
	folder, folderErr := os.Stat(filepath.Dir(f.path))
	switch {
	case !c.has("output"):
		return nil
	case f.path == "", f.path == "-":
		return f.needsName(c)
	case statErr == nil && existing.IsDir():
		return msg.New("{file} is a folder; name a file, as in -o {example}").Str("file", f.path).Str("example", f.example)
	case strings.EqualFold(filepath.Ext(f.path), ".pdf"):
		return c.misuse("the page is written as HTML, as in -o " + f.example + "; a browser can print that to PDF")
	case statErr == nil && !f.force:
		return msg.New("{file} exists already; choose another name, or add --force to write over it").Str("file", f.path)
	case folderErr != nil || !folder.IsDir():
		return msg.New("there is no folder {folder} to write in").Str("folder", filepath.Dir(f.path))
	}
	return f.explain(f.tryOpening(statErr != nil))
}

// tryOpening leaves the file as it was. A pipe is not tried, since its reader would take that for the end.
func (f *pageFile) tryOpening(isNew bool) error {
	if target, err := os.Stat(f.path); err == nil && target.Mode()&fs.ModeNamedPipe != 0 {
		return nil
	}
	flags := os.O_WRONLY | os.O_CREATE
	if isNew {
		flags |= os.O_EXCL
	}
	file, err := os.OpenFile(f.path, flags, 0o666)
	if err != nil {
		return err
	} else if err := file.Close(); err != nil || !isNew {
		return err
	}
	return os.Remove(f.path)
}

// write makes the page only if it is wanted.
func (f *pageFile) write(page func() ([]byte, error)) error {
	if f.path == "" {
		return nil
	}
	html, err := page()
	if err == nil && f.force {
		err = os.WriteFile(f.path, html, 0o666)
	} else if err == nil {
		err = textfile.Create(f.path, html)
	}
	return f.explain(err)
}

func (f *pageFile) explain(err error) error {
	if err == nil {
		return nil
	}
	return msg.New("cannot write to {file}: {cause}").Str("file", f.path).Because(err)
}
