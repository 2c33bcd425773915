package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"time"
)

// A writeQueue lets writers who arrive together share one wait for the disk.
type writeQueue struct {
	mu      sync.Mutex
	waiting []*pendingWrite
	// committing is held by the writer who is doing everybody's work.
	committing sync.Mutex
}

type pendingWrite struct {
	work func(*sql.Tx) error
	done bool
	err  error
}

// write does some work whole or not at all. It is on the disk when write
// returns. The work may be run again, so it must change nothing but the database.
func (s *Store) write(ctx context.Context, work func(*sql.Tx) error) error {
	return s.explain(patiently(ctx, func() error { return s.joinCommit(work) }))
}

func (s *Store) joinCommit(work func(*sql.Tx) error) error {
	q, own := &s.writes, &pendingWrite{work: work, err: errors.New("it was interrupted")}
	q.mu.Lock()
	q.waiting = append(q.waiting, own)
	q.mu.Unlock()

	q.committing.Lock()
	defer q.committing.Unlock()
	if !own.done {
		q.mu.Lock()
		batch := q.waiting
		q.waiting = nil
		q.mu.Unlock()
		s.commit(batch)
	}
	return own.err
}

// commit tries a batch in one transaction. If any of it fails, each has a transaction of its own.
func (s *Store) commit(batch []*pendingWrite) {
	err := s.transact(func(tx *sql.Tx) error {
		for _, w := range batch {
			if err := w.work(tx); err != nil {
				return err
			}
		}
		return nil
	})
	for _, w := range batch {
		if w.done, w.err = true, err; err != nil && len(batch) > 1 && !isBusy(err) {
			w.err = s.transact(w.work)
		}
	}
}

func (s *Store) transact(work func(*sql.Tx) error) error {
	if err := s.checkOnce(); err != nil {
		return err
	}
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // After a commit, or if SQLite has done so itself, this does nothing.
	if err := work(tx); err != nil {
		return err
	}
	err = tx.Commit()
	if err == nil {
		s.worked.Store(int64(time.Since(began)))
	} else {
		s.failed.Store(int64(time.Since(began)))
	}
	return err
}
