package wordlist

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"regexp"
	"strings"
	"sync"

	"parlour/internal/msg"
)

func unreadable(kind msg.Pattern) error {
	return msg.New("it is {kind}; save it in one of the formats that are read: plain text, CSV, TSV, .xlsx, "+
		"an Anki or Quizlet text export, KVTML or hunspell .dic").With("kind", msg.New(kind))
}

// binaryKind names a file that is not text by the way it begins, or returns "".
func binaryKind(data []byte) msg.Pattern {
	for _, signature := range []struct {
		offset int
		magic  string
		kind   msg.Pattern
	}{
		{0, "%PDF-", "a PDF"},
		{0, `{\rtf`, "a rich text document (.rtf)"},
		{0, "\xd0\xcf\x11\xe0", "an old or password-protected Office file, such as .xls or .doc"},
		{0, "\x89PNG", "a picture"},
		{0, "\xff\xd8\xff", "a picture"},
		{0, "GIF87a", "a picture"},
		{0, "GIF89a", "a picture"},
		{0, "II*\x00", "a picture"},
		{0, "MM\x00*", "a picture"},
		{6, "\x00\x00\x00\x00\x36\x00\x00\x00", "a picture"},
		{8, "WEBPVP8", "a picture"},
		{4, "ftyp", "a picture or a recording"},
		{0, "\x1f\x8b", "a compressed file"},
		{0, "7z\xbc\xaf", "a compressed file"},
		{0, "Rar!\x1a", "a compressed file"},
		{0, "SQLite format 3\x00", "a database"},
	} {
		if bytes.HasPrefix(data[min(signature.offset, len(data)):], []byte(signature.magic)) {
			return signature.kind
		}
	}
	return ""
}

// archiveKind names a zip archive that is not a workbook.
func archiveKind(archive *zip.Reader) msg.Pattern {
	for _, file := range archive.File {
		switch name := file.Name; {
		case strings.HasPrefix(name, "word/"):
			return "a Word document (.docx)"
		case strings.HasPrefix(name, "ppt/"):
			return "a PowerPoint presentation (.pptx)"
		case name == "xl/workbook.bin":
			return "a binary Excel workbook (.xlsb)"
		case strings.HasPrefix(name, "collection.anki"):
			return "an Anki package (.apkg)"
		case strings.HasSuffix(name, ".iwa"):
			return "a Numbers or Pages document"
		case name == "mimetype":
			return declaredKind(file)
		}
	}
	return "a zip archive"
}

// declaredKind reads the media type that OpenDocument files and e-books begin with.
func declaredKind(file *zip.File) msg.Pattern {
	var mediaType []byte
	if content, err := file.Open(); err == nil {
		mediaType, _ = io.ReadAll(io.LimitReader(content, 100)) // The file is refused either way.
		_ = content.Close()
	}
	switch {
	case bytes.HasSuffix(mediaType, []byte("opendocument.spreadsheet")):
		return "an OpenDocument spreadsheet (.ods)"
	case bytes.HasSuffix(mediaType, []byte("opendocument.text")):
		return "an OpenDocument text (.odt)"
	}
	return "an OpenDocument file or an e-book"
}

var (
	webPageStart = pattern(`(?i)^<(!doctype html|html|head|body|table|meta)\b`)
	xmlStart     = pattern(`(?i)^<(\?xml|!doctype|svg)\b`)
)

// markupKind names text that would make nonsense as a list, or returns "".
func markupKind(text string) msg.Pattern {
	switch text = strings.TrimSpace(text); {
	case strings.HasPrefix(text, "<") && webPageStart().MatchString(text):
		return "a web page"
	case strings.HasPrefix(text, "<") && xmlStart().MatchString(text):
		return "XML that is not KVTML"
	case strings.ContainsAny(text[:1], "[{") && json.Valid([]byte(text)):
		return "JSON"
	}
	return ""
}

// pattern compiles an expression when it is first used, to keep start-up quick.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
