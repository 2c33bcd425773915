package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Errors about one game.
var (
	ErrNoGame  = errors.New("there is no such game")
	ErrMovedOn = errors.New("the game has moved on")
)

// A problemError is a failure of the database, already put in a player's words.
type problemError struct {
	words string
	cause error
}

func (e *problemError) Error() string { return e.words }
func (e *problemError) Unwrap() error { return e.cause }

func problem(words string, cause error) error { return &problemError{words, cause} }

func (s *Store) damaged() error {
	s.broken.Store(true)
	return problem(fmt.Sprintf("the database %s is damaged and has been left as it is; "+
		"to start afresh, move it and any %s-* files to another folder", s.path, FileName), nil)
}

// code is the kind of SQLite's error, without its extended detail.
func code(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}

func isBusy(err error) bool { return code(err) == sqlite3.SQLITE_BUSY }

func cannotWrite(err error) bool {
	switch code(err) {
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		return true
	}
	return false
}

// explain names the cause of an error and what to do about it.
func (s *Store) explain(err error) error {
	switch {
	case err == nil, errors.Is(err, ErrNoGame), errors.Is(err, ErrMovedOn):
		return err
	case s.Conceal != nil:
		return s.Conceal(s.diagnose(err))
	}
	return s.diagnose(err)
}

func (s *Store) diagnose(err error) error {
	if _, explained := errors.AsType[*problemError](err); explained {
		return err
	}
	folder := filepath.Dir(s.path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return problem(fmt.Sprintf("the folder %s cannot be made (%v); choose another with --data-dir", folder, pathErr.Err), err)
	}
	switch kind := code(err); {
	case kind == sqlite3.SQLITE_CORRUPT, kind == sqlite3.SQLITE_NOTADB:
		return s.damaged()
	case kind == sqlite3.SQLITE_FULL, kind == sqlite3.SQLITE_IOERR:
		return problem(fmt.Sprintf("the disk that holds %s is full or failing; free some space", folder), err)
	case cannotWrite(err):
		return problem(fmt.Sprintf("the folder %s is read-only; choose another with --data-dir", folder), err)
	case isBusy(err):
		return problem(fmt.Sprintf("another program is holding %s; close it", s.path), err)
	}
	return problem(fmt.Sprintf("the database %s cannot be used: %v", s.path, err), err)
}
