package upkeep_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/upkeep"
)

func TestAnAgeIsACountAndAUnitThatCannotBeMisread(t *testing.T) {
	var age upkeep.Age
	for text, hours := range map[string]time.Duration{"": 0, "12h": 12, "90d": 2160, "2w": 336, "1y": 8760} {
		require.NoError(t, age.UnmarshalText([]byte(text)))
		require.Equal(t, hours*time.Hour, time.Duration(age), text)
	}
	for _, text := range []string{"90", "d", "6m", "0d", "-1d", "1.5y", "101y", "9999999999999h", "90 days"} {
		require.ErrorContains(t, age.UnmarshalText([]byte(text)), "is no age", text)
	}
}
