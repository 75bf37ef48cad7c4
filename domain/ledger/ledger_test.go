package ledger_test

import (
	"testing"

	"cardroom/domain/ledger"
)

func TestBandsCoverEveryLengthOnceAndAreFew(t *testing.T) {
	var band ledger.LengthBand
	bands := 0
	for rounds := 1; rounds <= 10_000; rounds++ {
		if rounds > band.To {
			band, bands = ledger.LengthBand{From: rounds, To: ledger.BandOf(rounds).To}, bands+1
		}
		if got := ledger.BandOf(rounds); got != band {
			t.Fatalf("%d rounds are in %+v, want %+v", rounds, got, band)
		}
	}
	if bands > 40 {
		t.Errorf("there are %d bands", bands)
	}
}
