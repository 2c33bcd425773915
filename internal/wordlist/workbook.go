package wordlist

import (
	"archive/zip"
	"bytes"
	"errors"
	"iter"
	"slices"

	"parlour/internal/msg"
	"parlour/internal/textfile"
	"parlour/internal/wordlist/xlsx"
)

var errDamagedWorkbook = msg.New("it is a damaged workbook or archive; open it in a spreadsheet program and save it again, as .xlsx or CSV")

func (r *reader) readArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamagedWorkbook
	}
	if !xlsx.IsWorkbook(archive) {
		return unreadable(archiveKind(archive))
	}
	sheets, err := xlsx.Read(archive, MaxFileSize)
	if errors.Is(err, xlsx.ErrTooLarge) {
		return msg.New("unpacked, it is larger than the limit of {limit} MiB; save the words alone as CSV").Int("limit", MaxFileSize/textfile.MiB)
	} else if err != nil {
		return errDamagedWorkbook
	}
	sheets = slices.DeleteFunc(sheets, func(sheet xlsx.Sheet) bool { return len(sheet.Rows) == 0 })
	if len(sheets) == 0 {
		return errEmpty
	}

	// The first of the best, since a cover page or a hidden sheet may come before the words.
	sheet, best := sheets[0], 0
	for _, candidate := range sheets {
		if rank := r.rankSheet(candidate); rank > best {
			sheet, best = candidate, rank
		}
	}
	if len(sheets) > 1 {
		r.note(msg.New("Only the sheet {sheet} was read, of {sheets} that hold something; for another, name one of its headers "+
			"with --word-column, or save it as CSV.").With("sheet", msg.Quote(sheet.Name)).Int("sheets", len(sheets)))
	}
	r.list.Format, r.list.Encoding = "Excel workbook", "Unicode"
	r.expect(len(sheet.Rows))
	return r.readTable(sheetRows(sheet), "")
}

func (r *reader) rankSheet(sheet xlsx.Sheet) int {
	sample := sampleOf(sheetRows(sheet))
	at := r.findClearHeader(sample)
	switch {
	case at >= 0 && slices.ContainsFunc(sample[at].cells, r.wordColumn.names):
		return 4
	case sheet.Hidden, !slices.ContainsFunc(sample, func(row tableRow) bool { return hasLetter(row.text()) }):
		return 0
	case at >= 0:
		return 3
	case len(sample) > mostTitleLines:
		return 2
	}
	return 1
}

func sheetRows(sheet xlsx.Sheet) iter.Seq[tableRow] {
	return func(yield func(tableRow) bool) {
		for _, row := range sheet.Rows {
			if !yield(tableRow{row.Number, row.Cells()}) {
				return
			}
		}
	}
}
