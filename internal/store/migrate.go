package store

import (
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"parlour/internal/msg"
)

// applicationID marks a database as Parlour's. It spells "Prlr".
const applicationID = 0x50726c72

// Migrations are numbered by their names. Once released, one is never changed.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrate brings the database up to this release's format. It writes nothing
// to one that is newer, or that is not Parlour's.
func (s *Store) migrate() error {
	names, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	if version, err := s.version(s.db.QueryRow(versionQuery), len(names)); err != nil || version == len(names) {
		return err
	}
	if _, err := s.db.Exec(`PRAGMA journal_mode = WAL`); err != nil {
		return err
	}
	return s.transact(func(tx *sql.Tx) error {
		// Another process may have got here first.
		version, err := s.version(tx.QueryRow(versionQuery), len(names))
		if err != nil {
			return err
		}
		for _, name := range names[version:] {
			script, err := migrations.ReadFile(name)
			if err != nil {
				return err
			}
			if _, err := tx.Exec(string(script)); err != nil {
				return err
			}
		}
		_, err = tx.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, applicationID, len(names)))
		return err
	})
}

const versionQuery = `SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
	FROM pragma_user_version, pragma_application_id`

func (s *Store) version(row *sql.Row, newest int) (int, error) {
	var version, application, objects int
	switch err := row.Scan(&version, &application, &objects); {
	case err != nil:
		return 0, err
	case version > newest:
		return 0, problemError{msg.New("the database {path} is from a newer release of Parlour (format {format}; this one reads up to {newest}): "+
			"upgrade Parlour, or choose another folder with --data-dir").Str("path", s.path).Int("format", version).Int("newest", newest)}
	case version < 0, objects > 0 && application != applicationID:
		return 0, s.damaged()
	}
	return version, nil
}
