package code_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/code"
)

func TestACodeIsReadAsItIsShown(t *testing.T) {
	for length, shape := range map[code.Length]string{code.Short: `^\w{5}-\w{5}$`, code.Long: `^\w{5}(-\w{5}){4}$`} {
		made := code.New(length)
		require.Regexp(t, shape, made.Shown())
		read, ok := code.Read(made.Shown(), length)
		require.True(t, ok)
		require.Equal(t, made, read)
	}
}

func TestCodesUseTwentyFiveSignsAndNoLookAlikes(t *testing.T) {
	seen := map[rune]bool{}
	for range 200 {
		for _, sign := range code.New(code.Long) {
			require.NotContains(t, "0O1ILBSZUAE", string(sign))
			seen[sign] = true
		}
	}
	require.Len(t, seen, 25)
}

func TestCaseSpacesHyphensAndLookAlikesDoNotCount(t *testing.T) {
	for _, typed := range []string{"7KQ2M-X58VD", "7kq2mx58vd", " 7kq 2m\u00a0– x58vd\n", "7KQZM-XSBUD", "７ＫＱ２Ｍ－Ｘ５８ＶＤ"} {
		read, ok := code.Read(typed, code.Short)
		require.True(t, ok, typed)
		require.Equal(t, code.Code("7KQ2MX58VD"), read)
	}
	for _, typed := range []string{"", "7KQ2M-X58V", "7KQ2M-X58VDD", "7KQ2M-O58VD", "7KQ2M\x00X58V"} {
		_, ok := code.Read(typed, code.Short)
		require.False(t, ok, typed)
	}
}
