package trial_test

import (
	"math"
	"testing"

	"cardroom/domain/trial"
)

func results(each ...float64) *trial.Results {
	var r trial.Results
	for _, result := range each {
		r.Add(result)
	}
	return &r
}

func TestLuckThatTwoMovesShareCancels(t *testing.T) {
	if lead := results(1, 101, 51).SureLead(results(0, 100, 50), 3); lead != 1 {
		t.Errorf("the sure lead is %v, want 1", lead)
	}
}

func TestAnUnevenLeadLosesItsStandardErrors(t *testing.T) {
	// The differences 0 and 4 have a mean of 2 and a standard error of 2.
	if lead := results(1, 5).SureLead(results(1, 1), 1.5); math.Abs(lead+1) > 1e-12 {
		t.Errorf("the sure lead is %v, want -1", lead)
	}
}
