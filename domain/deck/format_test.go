package deck_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/deck"
)

func withCategory(keys, value string) (*deck.Deck, error) {
	return deck.FromJSON([]byte(`{"categories":[{"name":"X",` + keys + `}],"cards":[{"name":"A","values":[` + value + `]},{"name":"B","values":[null]}]}`))
}

func TestALabelShowsEveryDigitOfItsValueAndNoOther(t *testing.T) {
	for _, c := range [][3]string{
		{`"prefix":"£","format":{"decimals":2}`, "-1.2", "-£1.20"},
		{`"format":{"decimals":2}`, "1.2345", "1.2345"},
		{`"format":{"thousands":","}`, "123456.78901", "123,456.78901"},
		{`"format":{"thousands":" "}`, "1234567", "1\u00a0234\u00a0567"},
		{`"format":{"time":"m:ss"}`, "4512.125", "75:12.125"},
		{`"format":{"time":"h:mm:ss"}`, "90061", "25:01:01"},
		{`"format":{"time":"h:mm:ss"}`, "1e300", "1e+300"},
		{`"suffix":"days","format":{"singular":"day"}`, "1", "1 day"},
		{`"suffix":"days","format":{"singular":"day"}`, "1.5", "1.5 days"},
		{`"prefix":"Rs.","suffix":"/10"`, "5", "Rs.5/10"},
		{`"prefix":"9"`, "5", "[9] 5"},
		{`"prefix":"-"`, "5", "[-] 5"},
		{`"prefix":"$."`, "-5", "[$.] -5"},
		{`"suffix":"000"`, "5", "5 [000]"},
		{`"suffix":".9 kg"`, "5", "5 [.9 kg]"},
	} {
		d, err := withCategory(c[0], c[1])
		require.NoError(t, err, c[0])
		require.Equal(t, []string{c[2]}, d.Cards[0].Labels())
	}
}

func TestARecordCannotBringAFormatThatMisleads(t *testing.T) {
	for key, value := range map[string]string{"decimals": "-1", "thousands": `"0"`, "time": `"ss"`, "singular": `"million days"`} {
		_, err := withCategory(`"suffix":"days","format":{"`+key+`":`+value+`}`, "1")
		require.ErrorContains(t, err, `the format of "X" cannot have that "`+key+`"`)
	}
}
