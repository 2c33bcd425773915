// Package store keeps players, their settings and their games in SQLite.
// It knows no game's rules: setups and moves are text to it.
package store

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"parlour/internal/msg"

	_ "modernc.org/sqlite" // the driver, in pure Go
)

// FileName is the database's name within its folder.
const FileName = "parlour.db"

// Files lists the paths of the database in a folder, and of the files that SQLite keeps beside it.
func Files(folder string) []string {
	path := filepath.Join(folder, FileName)
	return []string{path, path + "-wal", path + "-shm"}
}

const (
	// smallestDatabase is one page. SQLite takes some shorter files for empty ones, and overwrites them.
	smallestDatabase = 512
	// largestChecked is the size up to which checking every page takes only milliseconds.
	largestChecked = 2 << 20
)

// A Store is an open database. Several processes may have it open at once.
type Store struct {
	db   *sql.DB
	path string
	// readOnly is why it was opened only for reading, if it was.
	readOnly error

	// Conceal, if set before the store is shared, is given each failure and returns the error to pass on.
	Conceal func(error) error

	writes  writeQueue
	saving  saving
	checked bool        // by whoever is committing
	broken  atomic.Bool // once damage is found, nothing more is written
	// worked and failed are when a write last did each, in nanoseconds since the program began.
	worked, failed atomic.Int64
}

// Open opens the database in a folder, making both if need be. One that cannot
// be written to is opened for reading.
func Open(ctx context.Context, folder string) (*Store, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, msg.New("cannot find the data folder: {cause}").Because(err)
	}
	s := &Store{path: filepath.Join(folder, FileName)}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, s.explain(err)
	}
	if size := s.size(""); size > 0 && size < smallestDatabase {
		return nil, s.damaged()
	}

	err = patiently(ctx, func() error { return s.connect("") })
	// Reading through a WAL needs a file beside it. With no WAL left, the main file is the whole truth.
	if cannotWrite(err) && s.size("") > 0 && s.size("-wal") == 0 && s.connect("&mode=ro&immutable=1") == nil {
		s.readOnly = s.explain(err)
	} else if err != nil {
		return nil, s.explain(err)
	}
	return s, nil
}

// Exists reports whether a folder has a database.
func Exists(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, FileName))
	return err == nil
}

// ReadOnly says why the store was opened only for reading, or is nil. Such a store never saves, even once the cause has gone.
func (s *Store) ReadOnly() error { return s.readOnly }

func (s *Store) size(suffix string) int64 {
	info, err := os.Stat(s.path + suffix)
	if err != nil {
		return 0
	}
	return info.Size()
}

func (s *Store) connect(extra string) error {
	address := url.URL{
		Scheme: "file",
		Path:   "/" + strings.TrimPrefix(filepath.ToSlash(s.path), "/"),
		// Immediate transactions take the write lock at once, which is when SQLite will wait for it.
		// On macOS only fullfsync gets a commit out of the drive's own cache. Other systems ignore it.
		RawQuery: fmt.Sprintf("_txlock=immediate&_pragma=busy_timeout(%d)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=foreign_keys(ON)%s",
			glance.Milliseconds(), extra),
	}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	s.db = db
	if err = s.migrate(); err == nil {
		err = s.saving.prepare(db)
	}
	if err != nil {
		_ = db.Close() // The first error is the one to report.
	}
	return err
}

// Close closes the database. Everything has been committed already.
func (s *Store) Close() error { return s.explain(s.db.Close()) }

// Writable reports whether things can be saved. Unless the last writes tell, it commits one that changes nothing.
func (s *Store) Writable(ctx context.Context) bool {
	// Its own write is so small that it may fit where a move has not.
	const failureCounts, successCounts = 15 * time.Second, time.Second
	within := func(when *atomic.Int64, span time.Duration) bool {
		return when.Load() != 0 && time.Since(began)-time.Duration(when.Load()) < span
	}
	if s.failed.Load() > s.worked.Load() && within(&s.failed, failureCounts) {
		return false
	}
	return within(&s.worked, successCounts) || s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(fmt.Sprintf(`PRAGMA application_id = %d`, applicationID))
		return err
	}) == nil
}

var began = time.Now()

// checkOnce looks for damage before the first write, so as not to add to it.
func (s *Store) checkOnce() error {
	if s.broken.Load() {
		return s.damaged()
	} else if s.checked || s.size("") > largestChecked {
		return nil
	}
	var verdict string
	if err := s.db.QueryRow(`PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if s.checked = true; verdict != "ok" {
		return s.damaged()
	}
	return nil
}
