package store

import (
	"context"
	"database/sql"

	"parlour/internal/game"
)

// Lessons lists up to limit of the things that the player's games of one kind have taught the computer, the latest first.
func (p *Player) Lessons(ctx context.Context, kind string, limit int) ([]string, error) {
	return list(ctx, p.store, func(db *sql.DB) (*sql.Rows, error) {
		return db.Query(`SELECT standing FROM games WHERE player = `+playerID+` AND game = ?2 AND instr(standing, '"lesson":')
			ORDER BY recency DESC LIMIT ?3`, p.key, kind, limit)
	}, func(rows *sql.Rows, lesson *string) error {
		err := rows.Scan(lesson)
		*lesson = game.LessonIn(*lesson)
		return err
	})
}
