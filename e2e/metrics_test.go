package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestLabelledMetricsExistBeforeTheirFirstEvent(t *testing.T) {
	s := serve(t, "--metrics-listen", "127.0.0.1:0")
	address := regexp.MustCompile(`url=(\S+/metrics)`)
	eventually(t, func() bool { return address.MatchString(s.Errors()) })
	_, metrics := get(t, address.FindStringSubmatch(s.Errors())[1])
	for _, operation := range []string{"query", "mutation"} {
		require.Contains(t, metrics, `cardroom_operation_seconds_count{type="`+operation+`"} 0`)
	}
	const codes = "UNAUTHENTICATED FORBIDDEN NOT_FOUND BAD_INPUT NOT_YOUR_TURN ILLEGAL_MOVE STALE_VERSION RATE_LIMITED UNAVAILABLE INTERNAL"
	for code := range strings.FieldsSeq(codes) {
		require.Contains(t, metrics, `cardroom_refusals_total{code="`+code+`"} 0`)
	}
}
