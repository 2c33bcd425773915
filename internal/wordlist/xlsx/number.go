package xlsx

import (
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A numberFormat is what a cell's number stands for. Without it, a clue typed
// as a date would be shown as a count of days.
type numberFormat int

const (
	plainNumber numberFormat = iota
	percentage
	date
	timeOfDay
)

// readFormats returns the format of each cell style.
func readFormats(parts fs.FS, name string) ([]numberFormat, error) {
	byID := map[string]numberFormat{
		"9": percentage, "10": percentage,
		"14": date, "15": date, "16": date, "17": date, "22": date,
		"18": timeOfDay, "19": timeOfDay, "20": timeOfDay, "21": timeOfDay,
	}
	var formats []numberFormat
	inCellStyles := false
	err := walk(parts, name, func(e element) error {
		switch name := e.Name.Local; {
		case name == "numFmt":
			byID[e.attribute("numFmtId")] = formatOf(e.attribute("formatCode"))
		case name == "cellXfs", name == "cellStyleXfs":
			inCellStyles = name == "cellXfs"
		case name == "xf" && inCellStyles:
			formats = append(formats, byID[e.attribute("numFmtId")])
		}
		return nil
	})
	return formats, err
}

func formatOf(code string) numberFormat {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(strings.ToLower(code), part) })
	}
	switch {
	case has("yy", "dd", "mmm", "d/m", "m/d"):
		return date
	case has("h:mm"):
		return timeOfDay
	case has("0%"):
		return percentage
	}
	return plainNumber
}

func (b *workbook) numberText(value, style string) string {
	number, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return value
	}
	format := plainNumber
	if index, err := strconv.Atoi(style); err == nil && index >= 0 && index < len(b.formats) {
		format = b.formats[index]
	}
	switch format {
	case percentage:
		return decimal(number*100) + "%"
	case date:
		return b.moment(number).Format(time.DateOnly)
	case timeOfDay:
		return b.moment(number).Format("15:04")
	default:
		return decimal(number)
	}
}

// decimal rounds to the 15 digits that a spreadsheet shows. It uses no exponent,
// whose E would pass for a letter to guess.
func decimal(number float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

func (b *workbook) moment(days float64) time.Time {
	epoch := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	if b.from1904 {
		epoch = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	return time.Unix(epoch.Unix()+int64(math.Round(days*24*60*60)), 0).UTC()
}
