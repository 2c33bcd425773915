package web

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestAQRCodesPathStrokesJustItsBlackSquares(t *testing.T) {
	const link = "http://192.0.2.7:23235/join/K3F9A?invitation=ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	want, err := qr.Encode(link, qr.L)
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(encodeQR(link).path, "M0 ")[1:]
	if len(rows) != want.Size {
		t.Fatalf("it has %d rows, want %d", len(rows), want.Size)
	}
	for y, row := range rows {
		x := 0
		for _, step := range regexp.MustCompile(`([hm])(\d+)`).FindAllStringSubmatch(row, -1) {
			for length, _ := strconv.Atoi(step[2]); length > 0; length, x = length-1, x+1 {
				if want.Black(x, y) != (step[1] == "h") {
					t.Fatalf("square %d of row %d is wrong", x, y)
				}
			}
		}
		if x != want.Size {
			t.Fatalf("row %d has %d squares", y, x)
		}
	}
}
