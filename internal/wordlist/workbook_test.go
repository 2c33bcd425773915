package wordlist

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"
)

// zipOf takes names and contents in turn. Writing to memory cannot fail.
func zipOf(files ...string) string {
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		file, _ := archive.Create(files[i])
		_, _ = file.Write([]byte(files[i+1]))
	}
	_ = archive.Close()
	return out.String()
}

const (
	relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	texts     = `<sst><si><t>Word</t></si><si><r><t>gla</t></r><r><t>cier</t></r><rPh><t>x</t></rPh></si></sst>`
	// Style 1 is a date, 2 has words in it, 3 is padded with zeros, 4 is a time and 5 a fraction.
	styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0 &quot;paddles&quot;"/><numFmt numFmtId="165" formatCode="000"/></numFmts>
		<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="45"/><xf numFmtId="12"/></cellXfs></styleSheet>`
)

// partsOf takes the rows of each sheet, and returns the names and contents of a workbook's parts in turn.
func partsOf(texts, styles string, sheets ...string) []string {
	parts := []string{"xl/sharedStrings.xml", texts, "xl/styles.xml", styles}
	var tabs, links strings.Builder
	for i, rows := range sheets {
		fmt.Fprintf(&tabs, `<sheet name="Sheet%d" sheetId="%[1]d" r:id="id%[1]d"/>`, i+1)
		fmt.Fprintf(&links, `<Relationship Id="id%d" Target="worksheets/sheet%[1]d.xml"/>`, i+1)
		parts = append(parts, fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1), "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
	}
	const inPackage = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	for i, part := range parts {
		parts[i] = strings.NewReplacer("<sst>", `<sst xmlns="`+spreadsheet+`">`, "<styleSheet>", `<styleSheet xmlns="`+spreadsheet+`">`).Replace(part)
	}
	return append(parts,
		"_rels/.rels", inPackage+`<Relationship Id="a" Type="`+relations+`/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/workbook.xml", `<workbook xmlns="`+spreadsheet+`" xmlns:r="`+relations+`"><sheets>`+tabs.String()+"</sheets></workbook>",
		"xl/_rels/workbook.xml.rels", inPackage+links.String()+"</Relationships>")
}

const spreadsheet = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"

func workbookOf(sheets ...string) string { return zipOf(partsOf(texts, styles, sheets...)...) }

func rowOf(texts ...string) string {
	const start, end = `<c t="inlineStr"><is><t>`, `</t></is></c>`
	return "<row>" + start + strings.Join(texts, end+start) + end + "</row>"
}

var workbookLists = []reading{
	{
		name: "every kind of cell",
		file: workbookOf("", rowOf("Unit 3")+`
			<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="str"><f>A9</f><v>Clue</v></c></row>
			<row><c r="B4" t="s"><v>1</v></c><c r="D4" t="inlineStr"><is><t>Slow_x000D_ice</t></is></c></row>
			<row r="7"><c r="B7"><v>1E-3</v></c></row>
			<row><c r="B8" t="b"><v>1</v></c><c r="D8"><v>0.30000000000000004</v></c></row>
			<row><c r="B9" t="str"><v>Christmas</v></c><c r="D9" s="1"><v>45651</v></c></row>`),
		want: "glacier=Slow ice | TRUE=0.3 | Christmas=2024-12-25", skipped: "7 has no letter to guess", format: "Excel", note: "none",
	},
	{name: "one column", file: workbookOf(rowOf("Words") + rowOf("otter - sleek") + rowOf("vole - small")), want: "otter=sleek | vole=small"},
	{name: "a cover page", file: workbookOf(rowOf("Read me"), rowOf("Word", "Clue")+rowOf("otter", "sleek")), want: "otter=sleek", note: `"Sheet2"`},
	{
		name: "a sheet chosen by its header", file: workbookOf(rowOf("Word", "Clue")+rowOf("otter", "sleek"), rowOf("Bird")+rowOf("wren")),
		options: ReadOptions{WordColumn: "bird"}, want: "wren",
	},
	{
		name: "number formats", file: workbookOf(rowOf("Word", "Clue") + `<row><c t="str"><v>dozen</v></c><c s="2"><v>12</v></c></row>
			<row><c t="str"><v>spy</v></c><c s="3"><v>7</v></c></row><row><c t="str"><v>mile</v></c><c s="4"><v>0.0027662037</v></c></row>`),
		want: "dozen=12 paddles | spy=007 | mile=03:59",
	},
	{name: "a fraction", file: workbookOf(`<row><c s="5"><v>0.5</v></c></row>`), options: forBingo, want: "1/2"},
	{name: "a separator in one column", file: workbookOf(rowOf("cat/a pet")), options: ReadOptions{Separator: "/"}, want: "cat=a pet"},
	{name: "a sheet in doubt", file: workbookOf(rowOf("cover"), "", rowOf("otter")), want: "cover", note: `--sheet chooses "Sheet1" or "Sheet3"`},
	{name: "a sheet by name", file: workbookOf(rowOf("cover"), rowOf("otter")), options: ReadOptions{Sheet: "sheet2"}, want: "otter", note: "none"},
	{name: "a sheet by number", file: workbookOf(rowOf("cover"), "", rowOf("otter")), options: ReadOptions{Sheet: "3"}, want: "otter"},
	{name: "no such sheet", file: workbookOf(rowOf("otter")), options: ReadOptions{Sheet: "Birds"}, refusal: `no sheet "Birds" that holds anything; give --sheet "Sheet1"`},
	{name: "cells without end", file: workbookOf(strings.Repeat(`<row><c r="XFD1" t="str"><v>a</v></c></row>`, 1100)), refusal: "larger than the limit"},
	{name: "empty", file: workbookOf(""), refusal: "it is empty"},
	{name: "damaged", file: workbookOf(`<row><c r="!"><v>9</v></c></row>`), refusal: "damaged"},
}

func TestWorkbooks(t *testing.T) { checkReadings(t, workbookLists) }

func TestAWorkbookIsMeasuredBeforeItIsUnpacked(t *testing.T) {
	var file strings.Builder
	archive := zip.NewWriter(&file)
	for _, name := range []string{"xl/workbook.xml", "xl/worksheets/1.xml"} {
		if _, err := archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: MaxFileSize/2 + 1}); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	reading{file: file.String(), refusal: "unpacked, it is larger than the limit of 64 MiB"}.check(t)
}
