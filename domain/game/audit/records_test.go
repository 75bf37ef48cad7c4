package audit_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"cardroom/domain/game"
	"cardroom/domain/game/audit"
)

var encodings = map[string]encoding.Encoding{
	"": encoding.Nop, "latin-1": charmap.ISO8859_1, "utf-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
}

// webui/src/app/games.test.ts puts the same records to the browser's check. Each is
// a released export with some edits, and says what either checker must answer.
func TestTheRecordsThatBothCheckersAreGiven(t *testing.T) {
	var cases []struct {
		Name, Of, Encoding, Verdict, Verify string
		Edits                               [][2]string
	}
	list, err := os.ReadFile("../../../e2e/testdata/checked-records.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(list, &cases))
	require.NotEmpty(t, cases)

	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			export, err := os.ReadFile("../../../e2e/testdata/format-1/" + c.Of)
			require.NoError(t, err)
			text := string(export)
			for _, edit := range c.Edits {
				require.Contains(t, text, edit[0])
				text = strings.Replace(text, edit[0], edit[1], 1)
			}
			file, err := encodings[c.Encoding].NewEncoder().Bytes([]byte(text))
			require.NoError(t, err)

			record, err := game.ReadRecord(file)
			if err == nil {
				_, err = audit.Check(engines, record, audit.Memory{})
			}
			if c.Verdict == "honest" {
				require.NoError(t, err)
			} else {
				require.ErrorContains(t, err, c.Verify)
			}
		})
	}
}
