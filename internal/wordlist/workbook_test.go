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

// workbookOf takes the rows of each sheet. Style 1 is a date.
func workbookOf(sheets ...string) string {
	files := []string{
		"xl/sharedStrings.xml", `<sst><si><t>Word</t></si><si><r><t>gla</t></r><r><t>cier</t></r><rPh><t>x</t></rPh></si></sst>`,
		"xl/styles.xml", `<styleSheet><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
	}
	var tabs, links strings.Builder
	for i, rows := range sheets {
		fmt.Fprintf(&tabs, `<sheet name="Sheet%d" r:id="id%[1]d"/>`, i+1)
		fmt.Fprintf(&links, `<Relationship Id="id%d" Target="worksheets/%[1]d.xml"/>`, i+1)
		files = append(files, fmt.Sprintf("xl/worksheets/%d.xml", i+1), "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
	}
	links.WriteString(`<Relationship Type="x/sharedStrings" Target="/xl/sharedStrings.xml"/><Relationship Type="x/styles" Target="styles.xml"/>`)
	return zipOf(append(files,
		"xl/workbook.xml", "<workbook><sheets>"+tabs.String()+"</sheets></workbook>",
		"xl/_rels/workbook.xml.rels", "<Relationships>"+links.String()+"</Relationships>")...)
}

func rowOf(texts ...string) string {
	const start, end = `<c t="inlineStr"><is><t>`, `</t></is></c>`
	return "<row>" + start + strings.Join(texts, end+start) + end + "</row>"
}

var workbookLists = []reading{
	{
		name: "every kind of cell",
		file: workbookOf("", rowOf("Unit 3")+`
			<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="str"><f>A9</f><v>Clue</v></c></row>
			<row><c r="B4" t="s"><v>1</v></c><c r="D4" t="str"><v>Slow_x000D_ice</v></c></row>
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
	{name: "empty", file: workbookOf(""), refusal: "it is empty"},
	{name: "damaged", file: workbookOf(`<row><c t="s"><v>9</v></c></row>`), refusal: "damaged"},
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
