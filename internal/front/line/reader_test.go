package line

import (
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"

	"parlour/internal/protocol"
)

func TestLinesUpToTheLimitAreRead(t *testing.T) {
	longest := strings.Repeat("a", protocol.MaxLineLength)
	r := newReader(strings.NewReader("\ufeffa\r\n\n" + longest + "\r\n" + longest + "b\nlast"))
	for i, want := range []struct {
		line string
		err  error
	}{{"a", nil}, {"", nil}, {longest, nil}, {"", errTooLong}, {"last", nil}, {"", io.EOF}} {
		if line, err := r.next(t.Context()); line != want.line || !errors.Is(err, want.err) {
			t.Errorf("line %d is %.10q with %v, want %.10q with %v", i+1, line, err, want.line, want.err)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestALongLineIsNotHeldInMemory(t *testing.T) {
	const size = 64 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := newReader(io.LimitReader(endless{}, size)).next(t.Context())
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, errTooLong) || used > size/16 {
		t.Errorf("got %v after allocating %d bytes", err, used)
	}
}

func TestAnInterruptEndsTheWait(t *testing.T) {
	input, feed := io.Pipe()
	defer feed.Close()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		_, _ = io.WriteString(feed, "half a li") // returns once the reader is waiting
		cancel()
	}()
	if _, err := newReader(input).next(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}
