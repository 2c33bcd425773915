package cli

import (
	"maps"

	"parlour/internal/msg"
	"parlour/internal/shell"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

// wordsFlags say which list parlour words is to show, and how to read it.
type wordsFlags struct {
	file             listflags.File
	pack             string
	remember, forget bool
	// told is what there is to say of the file's remembered reading.
	told msg.Message
}

func (w *wordsFlags) list(c *call) (*wordlist.List, error) {
	switch {
	case w.pack == "" && len(c.args) == 1:
		w.file.Path = c.args[0]
		return w.read(c)
	case w.pack == "":
		return nil, c.misuse("words needs a file, - for standard input, or --pack NAME")
	case len(c.args) > 0 || len(c.given) > 1:
		return nil, c.misuse("--pack takes no file, nor any flag for reading one")
	}
	return listflags.Pack(c.shelf, w.pack)
}

func (w *wordsFlags) read(c *call) (*wordlist.List, error) {
	if (w.remember || w.forget) && (w.file.Path == "-" || c.noSave) {
		return nil, c.misuse("--remember and --forget need a file, and do not go with --no-save")
	} else if err := w.recall(c); err != nil {
		return nil, err
	}
	list, err := w.file.Read(c.input)
	switch {
	case err != nil && !w.told.IsZero():
		return nil, msg.Join(msg.Of(err).Stop(), w.told)
	case err != nil || !w.remember:
		return list, err
	}
	if err := c.player.RememberReading(c.ctx, w.file.Path, w.file.Values()); err != nil {
		return nil, msg.New("cannot remember how to read the list: {cause}").Because(err)
	}
	w.told = msg.New("From now on this file is read in this way.")
	return list, nil
}

// recall lays the flags over what is remembered for the file, or else forgets that.
func (w *wordsFlags) recall(c *call) error {
	if w.forget && c.player.Saves() {
		if err := c.player.RememberReading(c.ctx, w.file.Path, nil); err != nil {
			return msg.New("cannot forget how to read the list: {cause}").Because(err)
		}
	}
	flags := w.file.Values()
	remembered, _ := c.player.Reading(w.file.Path)
	if w.file.Recall(remembered); !maps.Equal(flags, w.file.Values()) {
		w.told = msg.New("It was read as remembered, with {flags} (--forget undoes that).").With("flags", shell.Suggest(shell.Join(w.file.Flags()...)))
	}
	return nil
}
