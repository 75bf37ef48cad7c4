package game_test

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/eights"
	"cardroom/domain/eights/eightstest"
	"cardroom/domain/game"
	"cardroom/domain/games"
)

func TestAnOptionThatIsUnknownOrOutOfRangeIsRefusedByName(t *testing.T) {
	for options, reason := range map[string]string{
		`{"stackTows":true}`:    `there is no option "stackTows" in this game, only targetScore, handSize, `,
		`{"roundLimit":20}`:     `there is no option "roundLimit"`,
		`{"targetScore":0}`:     "the target score must be from 1 to 10,000, not 0",
		`{"targetScore":10001}`: "the target score must be from 1 to 10,000, not 10001",
	} {
		_, err := eights.Engine(nil).Prepare(game.Setup{Options: []byte(options)})
		require.ErrorContains(t, err, reason)
		require.Equal(t, game.BadInput, game.CodeOf(err))
	}
}

func TestEveryPresetNamesOnlyOptionsThatDifferFromTheirDefaults(t *testing.T) {
	for _, engine := range games.All {
		require.Equal(t, `{}`, engine.Presets[0].Options)
		for _, preset := range engine.Presets {
			var given map[string]any
			require.NoError(t, json.Unmarshal([]byte(preset.Options), &given))
			for _, option := range engine.Options {
				require.NotEqual(t, game.JSON(option.Default), game.JSON(given[option.Name]), preset.Key)
				delete(given, option.Name)
			}
			require.Empty(t, given, preset.Key)
		}
	}
}

// later is Crazy Eights' rules in a release that has two more options.
type later struct {
	HandSize    int  `json:"handSize" default:"5" range:"3 8"`
	TargetScore int  `json:"targetScore" default:"100" range:"1 10000" format:"1"`
	StackTwos   bool `json:"stackTwos" default:"false" format:"1"`
	MayKeep     bool `json:"mayKeep" default:"false"`
}

func TestANewOptionChangesNoRecordOrCommitmentUnlessItIsUsed(t *testing.T) {
	released, engine := eights.Engine(nil), game.Engine{Kind: eights.Kind, Options: game.OptionsOf[later](eights.Kind)}
	var rules later
	require.NoError(t, engine.Options.Read(nil, &rules))
	require.Equal(t, released.Commit("seed", eightstest.Defaults()), engine.Commit("seed", rules))
	require.JSONEq(t, `{"targetScore":100,"stackTwos":false}`, string(engine.Options.Write(rules)))

	require.NoError(t, engine.Options.Read([]byte(`{"mayKeep":true,"handSize":7}`), &rules))
	require.JSONEq(t, `{"handSize":7,"targetScore":100,"stackTwos":false,"mayKeep":true}`, string(engine.Options.Write(rules)))
	var bound []byte
	for _, field := range []string{"cardroom commitment 1", "seed", "crazy-eights", "100", "false", "handSize", "7", "mayKeep", "true"} {
		bound = append(binary.BigEndian.AppendUint32(bound, uint32(len(field))), field...)
	}
	sum := sha256.Sum256(bound)
	require.Equal(t, hex.EncodeToString(sum[:]), engine.Commit("seed", rules))
}
