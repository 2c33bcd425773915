package store

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"parlour/internal/msg"
	"parlour/internal/permit"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Errors about one game.
var (
	ErrNoGame  = errors.New("there is no such game")
	ErrMovedOn = errors.New("the game has moved on")
)

// A problemError is a failure of the database, already put in a player's words.
type problemError struct{ msg.Message }

func (s *Store) damaged() error {
	s.broken.Store(true)
	return problemError{msg.New("the database {path} is damaged and has been left as it is; "+
		"to start afresh, move it and any {name}-* files to another folder").Str("path", s.path).Str("name", FileName)}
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
	case err == nil, errors.Is(err, ErrNoGame), errors.Is(err, ErrMovedOn), errors.Is(err, context.Canceled):
		return err
	case s.Conceal != nil:
		return s.Conceal(s.diagnose(err))
	}
	return s.diagnose(err)
}

func (s *Store) diagnose(err error) error {
	if _, explained := errors.AsType[problemError](err); explained {
		return err
	}
	folder := filepath.Dir(s.path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return problemError{msg.New("the folder {folder} cannot be made ({cause}); choose another with --data-dir").Str("folder", folder).Because(pathErr.Err)}
	}
	switch kind := code(err); {
	case kind == sqlite3.SQLITE_CORRUPT, kind == sqlite3.SQLITE_NOTADB:
		return s.damaged()
	case kind == sqlite3.SQLITE_FULL, kind == sqlite3.SQLITE_IOERR:
		return problemError{msg.New("the disk that holds {folder} is full or failing; free some space").Str("folder", folder)}
	case cannotWrite(err):
		if file := permit.Check(permit.Write, Files(folder)...); file != nil && permit.Check(permit.Write, folder) == nil {
			return problemError{msg.New("the file {path} is read-only; change its owner or its permissions").Str("path", file.Path)}
		}
		return problemError{msg.New("the folder {folder} is read-only; choose another with --data-dir").Str("folder", folder)}
	case isBusy(err):
		return problemError{msg.New("another program is holding {path}; close it").Str("path", s.path)}
	}
	return problemError{msg.New("the database {path} cannot be used: {cause}").Str("path", s.path).Because(err)}
}
