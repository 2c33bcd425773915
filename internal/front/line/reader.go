package line

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"parlour/internal/msg"
	"parlour/internal/protocol"
)

var errTooLong = msg.New("That line is longer than the limit of 64 KiB, so it was not read.")

// errWoken is not an error but news: the game has changed while a line was awaited.
var errWoken = errors.New("the game has changed")

// A reader reads lines in a fixed amount of memory.
type reader struct {
	input *bufio.Reader
	// pending is a read under way. One cannot be interrupted, so it is kept for the next call.
	pending chan result
}

type result struct {
	line string
	err  error
}

func newReader(input io.Reader) *reader {
	return &reader{input: bufio.NewReaderSize(input, protocol.MaxLineLength+len("\r\n"))}
}

// next returns the next line, errTooLong, io.EOF, or the context's error.
func (r *reader) next(ctx context.Context) (string, error) { return r.await(ctx, nil, r.read) }

// await is next for some way of reading, and returns errWoken if it is woken first.
func (r *reader) await(ctx context.Context, wake <-chan struct{}, read func() (string, error)) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	if r.pending == nil {
		done := make(chan result, 1)
		r.pending = done
		go func() {
			line, err := read()
			done <- result{line, err}
		}()
	}
	select {
	case got := <-r.pending:
		r.pending = nil
		return got.line, got.err
	case <-wake:
		return "", errWoken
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
	if overflowed || len(line) > protocol.MaxLineLength {
		return "", errTooLong
	}
	return string(bytes.TrimPrefix(line, []byte("\ufeff"))), nil
}
