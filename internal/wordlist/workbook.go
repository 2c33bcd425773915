package wordlist

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/textfile"
)

const (
	// mostSheets is how many are looked at.
	mostSheets = 200
	// largestPart bounds each part of a workbook that is held in memory, at many times its size. Larger sheets and texts go through temporary files.
	largestPart = 8 * textfile.MiB
	// mostCellText bounds the text and the blanks of all its cells, which sharing makes far more than a workbook's size.
	mostCellText = 16 * MaxFileSize
)

var (
	errDamagedWorkbook = msg.New("it is a damaged workbook or archive; open it in a spreadsheet program and save it again, as .xlsx or CSV")
	errHugeWorkbook    = msg.New("unpacked, it is larger than the limit of {limit} MiB; save the words alone as CSV").Int("limit", MaxFileSize/textfile.MiB)
)

// openWorkbook refuses an archive that is not one, or is too large, before anything is unpacked.
func openWorkbook(data []byte) (*excelize.File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamagedWorkbook
	} else if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.HasSuffix(f.Name, "workbook.xml") }) {
		return nil, errDocument
	}
	var size uint64
	for _, f := range archive.File {
		name := strings.ToLower(f.Name)
		mayBeLarge := strings.Contains(name, "worksheets/") || strings.Contains(name, "sharedstrings") || strings.Contains(name, "media/")
		if size += min(f.UncompressedSize64, MaxFileSize+1); size > MaxFileSize || f.UncompressedSize64 > largestPart && !mayBeLarge {
			return nil, errHugeWorkbook
		} else if strings.Contains(name, "sharedstrings") {
			if texts, _ := fs.ReadFile(archive, f.Name); hasTooManyElements(string(texts)) { // Any failure is excelize's too.
				return nil, errTooLong
			}
		}
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: MaxFileSize, UnzipXMLSizeLimit: largestPart, ShortDatePattern: "yyyy-mm-dd",
	})
	if err != nil {
		return nil, errDamagedWorkbook
	}
	return book, nil
}

// sheetsOf makes a table of each sheet, with its cells as the spreadsheet shows them.
func (r *reader) sheetsOf(book *excelize.File) (tables []table) {
	r.list.Encoding = "Unicode"
	spent, names := 0, book.GetSheetList()
	for _, name := range names[:min(len(names), mostSheets)] {
		visible, _ := book.GetSheetVisible(name) // One that cannot be found has no rows.
		tables = append(tables, table{format: "Excel workbook", name: prose.Clean(name), hidden: !visible, rows: func(yield func(row) bool) {
			rows, err := book.Rows(name)
			if err != nil { // It is a chart.
				return
			}
			defer func() { _ = rows.Close() }() // Nothing was written.
			for line := 1; r.err == nil && rows.Next(); line++ {
				cells, err := rows.Columns()
				const blank = 64
				spent += blank * (1 + len(cells))
				for i, cell := range cells {
					if spent += len(cell); strings.HasPrefix(cell, "0 ") && isCount(strings.Replace(cell[2:], "/", "", 1)) {
						cells[i] = cell[2:] // excelize gives a half as "0 1/2".
					}
				}
				switch {
				case err != nil:
					r.err = errDamagedWorkbook
				case spent > mostCellText:
					r.err = errHugeWorkbook
				case len(cells) > 0 && !yield(row{line: line, cells: cells}):
					return
				}
			}
		}})
	}
	return tables
}
