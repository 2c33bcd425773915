package line

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"parlour/internal/game"
)

// MaxLineLength is the most bytes in a line of input, without its line end.
const MaxLineLength = 64 << 10

const errTooLong game.Refusal = "That line is longer than the limit of 64 KiB, so it was not read."

// A reader reads lines in a fixed amount of memory.
type reader struct {
	input *bufio.Reader
}

func newReader(input io.Reader) *reader {
	return &reader{bufio.NewReaderSize(input, MaxLineLength+len("\r\n"))}
}

// next returns the next line, errTooLong, io.EOF, or the context's error. A
// read cannot be interrupted, so after that last the reader is not used again.
func (r *reader) next(ctx context.Context) (string, error) { return await(ctx, r.read) }

func await(ctx context.Context, read func() (string, error)) (string, error) {
	type result struct {
		line string
		err  error
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	done := make(chan result, 1)
	go func() {
		line, err := read()
		done <- result{line, err}
	}()
	select {
	case got := <-done:
		return got.line, got.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (r *reader) read() (string, error) {
	line, err := r.input.ReadSlice('\n')
	overflowed := errors.Is(err, bufio.ErrBufferFull)
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = r.input.ReadSlice('\n')
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return "", fmt.Errorf("cannot read the input: %w", err)
	case len(line) == 0:
		return "", io.EOF
	}
	line = bytes.TrimRight(line, "\r\n")
	if overflowed || len(line) > MaxLineLength {
		return "", errTooLong
	}
	return string(bytes.TrimPrefix(line, []byte("\ufeff"))), nil
}
