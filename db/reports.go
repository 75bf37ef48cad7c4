package db

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/guest"
	"cardroom/domain/report"
)

type reportRow struct {
	ID         string
	Reporter   guest.ID
	ReportedAt int64
	report.Subject
}

func (s *Store) AddReport(ctx context.Context, reporter guest.ID, subject report.Subject, at time.Time) error {
	return s.write(ctx, "store a report", func(tx *gorm.DB) error {
		if erased, err := erasedAmong(tx, reporter, subject.GuestID); err != nil || len(erased) > 0 {
			return err
		}
		return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&reportRow{subject.ID(), reporter, at.UnixMilli(), subject}).Error
	})
}

// Cases returns first what most players have reported, and then the newest.
func (s *Store) Cases(ctx context.Context) ([]report.Case, error) { return s.casesWhere(ctx, "TRUE") }

func (s *Store) ReportsBy(ctx context.Context, reporter guest.ID) ([]report.Case, error) {
	return s.casesWhere(ctx, "reporter = ?", reporter)
}

func (s *Store) casesWhere(ctx context.Context, condition string, values ...any) (cases []report.Case, err error) {
	type row struct {
		report.Subject
		Reporters int
		Latest    int64
	}
	err = stream(ctx, s, func(r row) {
		cases = append(cases, report.Case{Subject: r.Subject, Reporters: r.Reporters, Latest: instant(r.Latest)})
	}, `SELECT kind, place_id, revision, guest_id, COUNT(*) AS reporters, MAX(reported_at) AS latest FROM reports WHERE `+condition+`
		GROUP BY id, kind, place_id, revision, guest_id ORDER BY reporters DESC, latest DESC, id`, values...)
	return cases, err
}

// Dismiss removes the reports of a subject, and says whether there were any.
func (s *Store) Dismiss(ctx context.Context, id string) (found bool, err error) {
	err = s.write(ctx, "dismiss a report", func(tx *gorm.DB) error {
		done := tx.Delete(&reportRow{}, "id = ?", id)
		found = done.RowsAffected > 0
		return done.Error
	})
	return found, err
}

func (s *Store) ForgetReports(ctx context.Context, before time.Time) error {
	return s.write(ctx, "forget old reports", func(tx *gorm.DB) error { return tx.Delete(&reportRow{}, "reported_at < ?", before.UnixMilli()).Error })
}
