package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

const (
	// patience is how long to wait for other processes that are writing.
	patience = 30 * time.Second
	// glance is the most that SQLite waits by itself, since nothing can interrupt that.
	glance = 20 * time.Millisecond
)

// patiently tries something again while another process holds the database, until the context
// ends. It always tries once, so that a move made just before the end is saved.
func patiently(ctx context.Context, try func() error) error {
	for began := time.Now(); ; {
		err := try()
		if !isBusy(err) || time.Since(began) > patience {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Millisecond): // Some locks fail at once, with no wait of SQLite's.
		}
	}
}

// read runs a query, perhaps more than once.
func (s *Store) read(ctx context.Context, query func(*sql.DB) error) error {
	return s.explain(patiently(ctx, func() error { return query(s.db) }))
}

// list reads a value from each row of a query.
func list[T any](ctx context.Context, s *Store, query func(*sql.DB) (*sql.Rows, error), scan func(*sql.Rows, *T) error) (all []T, err error) {
	err = s.read(ctx, func(db *sql.DB) error {
		rows, err := query(db)
		if err == nil {
			all, err = collect(rows, scan)
		}
		return err
	})
	return all, err
}

func collect[T any](rows *sql.Rows, scan func(*sql.Rows, *T) error) ([]T, error) {
	var all []T
	for rows.Next() {
		all = append(all, *new(T))
		if err := scan(rows, &all[len(all)-1]); err != nil {
			return nil, errors.Join(err, rows.Close())
		}
	}
	return all, rows.Err()
}

func scanText(rows *sql.Rows, text *string) error { return rows.Scan(text) }
