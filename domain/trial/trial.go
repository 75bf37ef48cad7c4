// Package trial compares moves that a bot has played out under the same luck.
package trial

import "math"

// Results are what one move earned in each playout. The nth results of two
// moves share their luck, which cancels when they are compared.
type Results struct {
	each []float64
	sum  float64
}

// Add notes one more playout.
func (r *Results) Add(result float64) {
	r.each = append(r.each, result)
	r.sum += result
}

// Mean is the average result.
func (r *Results) Mean() float64 { return r.sum / float64(len(r.each)) }

// SureLead is the mean lead over another move, less some standard errors: what
// is left of the lead after allowing for luck. Both need the same number of
// results, two or more.
func (r *Results) SureLead(other *Results, standardErrors float64) float64 {
	lead, n := r.Mean()-other.Mean(), float64(len(r.each))
	var squares float64
	for i, result := range r.each {
		off := result - other.each[i] - lead
		squares += off * off
	}
	return lead - standardErrors*math.Sqrt(squares/(n-1)/n)
}
