package game_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
	"cardroom/domain/trumps/trumpstest"
)

const shortGame = `{"format": 1, "game": "crazy-eights", "players": ["Zoë", "Bob"], "comment": {"any": "thing"},
"options": {"targetScore": 5},
"deals": [{"hands": [["ac", "tc"], ["8h", "9D"]], "top": "KC", "stock": [], "note": ""}],
"moves": ["aC", " 8h : c ", "Tc"]}`

func play(file string) (game.Match, error) {
	record, err := game.ReadRecord([]byte(file))
	if err != nil {
		return game.Match{}, err
	}
	return record.Final(engines)
}

func TestARecordReadsTheSameHoweverItWasSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(shortGame)
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string]string{
		"plain": shortGame, "with a byte order mark": "\ufeff" + shortGame, "as UTF-16": utf16,
		"with Windows line ends": strings.ReplaceAll(shortGame, "\n", "\r\n"),
		"at the limit of size":   shortGame + strings.Repeat(" ", game.MaxRecordBytes-len(shortGame)),
	} {
		match, err := play(file)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		record := match.Record(nil)
		if moves := strings.Join(record.Moves, " "); moves != "1C 8H:C 10C" || !match.Over() || !record.Rigged {
			t.Errorf("%s: the record is %s", name, game.JSON(record))
		}
	}
}

func TestABadRecordIsRefusedWithItsCause(t *testing.T) {
	changed := func(from, to string) string { return strings.Replace(shortGame, from, to, 1) }
	for _, c := range []struct{ file, reason string }{
		{" \n", "the record is empty or not text"},
		{shortGame + strings.Repeat(" ", game.MaxRecordBytes), "a record may have at most 4 MB"},
		{strings.Repeat("[", 20_000), "the record is not valid JSON: line 1: invalid character '[' exceeded max depth"},
		{changed(`"options"`, `options`), "the record is not valid JSON: line 2: invalid character 'o' looking for beginning of object key string"},
		{"[]", "the record must be an object, not a JSON array"},
		{"{}", `this is not a record: it has no "format": 1`},
		{changed(`"format": 1`, `"format": 3`), "the record has format 3, and needs a newer Cardroom"},
		{changed(`"format": 1`, `"format": "1"`), `"format" in the record must be a whole number, not a JSON string`},
		{changed(`"aC"`, `7`), `"moves" in the record must be text, not a JSON number`},
		{changed(`"note": ""`, `"note": "", "n\u006fte": 1`), `the record has the key "note" twice, on line 3`},
		{changed(`"targetScore"`, `"targetscore"`), `the key "targetscore" in the options must be written "targetScore"`},
		{changed(`Zoë`, "Zo\xeb"), "the record is not valid Unicode on line 1: save it as UTF-8"},
		{changed(`"thing"`, "["+strings.Repeat("{},", 100_000)+"{}]"), "the record may have at most 100,000 keys, lists and objects"},
		{changed(`crazy-eights`, `snap`), `there is no game called "snap", only crazy-eights and top-trumps`},
		{changed(`"Bob"`, `" "`), "player 2: a name may not be blank"},
		{changed(`"Bob"`, `"\u001b[2J"`), "player 2: a name may not hold control characters"},
		{changed(`Bob`, strings.Repeat("b", 41)), "player 2: a name may have at most 40 characters"},
		{changed(`"Bob"`, `"Bob", "Cat"`), "the deals are for 2 players, not 3"},
		{`{"format": 1, "game": "crazy-eights", "players": ["Ann"]}`, "Crazy Eights is for 2 to 6 players, not 1"},
	} {
		_, err := play(c.file)
		gametest.Refused(t, err, game.BadInput, c.reason)
	}
}

func TestAnIllegalMoveIsNamedByItsNumber(t *testing.T) {
	for moves, reason := range map[string]string{
		`"9D"]`:         `move 3 ("9D"): you do not hold the 9D`,
		`"Tc", "draw"]`: `move 4 ("draw"): the game is over`,
	} {
		_, err := play(strings.Replace(shortGame, `"Tc"]`, moves, 1))
		gametest.Refused(t, err, game.IllegalMove, reason)
	}
}

func TestARigTakesOnlyTheDeckAndTheDeals(t *testing.T) {
	rig, err := game.ReadRig([]byte(`{"options": {"targetScore": 1}, "players": 7, "deck": {}, "deals": [{"top": "KC"}]}`))
	if got := string(game.JSON(rig)); err != nil || got != `{"deck":{},"deals":[{"top":"KC"}]}` {
		t.Errorf("got %s, %v", got, err)
	}
	_, err = game.ReadRig([]byte(`{"deals": []}`))
	gametest.Refused(t, err, game.BadInput, `the rig has no "deals"`)
}

func TestARigIsReadAsStrictlyAsARecord(t *testing.T) {
	for rig, reason := range map[string]string{
		`{"deals": [{}], "Deals": [{}]}`:          `the key "Deals" in the record must be written "deals"`,
		`{"deals": [{"top": "KC", "top": "QC"}]}`: `the record has the key "top" twice, on line 1`,
		`{"deals": [{"Top": "KC"}]}`:              `the key "Top" in the deals must be written "top"`,
		`{"deals": [null]}`:                       "the deals must be an object, not a JSON null",
	} {
		setup, err := game.ReadRig([]byte(rig))
		if err == nil {
			_, err = crazyEights.Prepare(setup)
		}
		gametest.Refused(t, err, game.BadInput, reason)
	}
}

// BenchmarkReadingTheLargestRecords reads files of 4 MB, filled with what costs most.
func BenchmarkReadingTheLargestRecords(b *testing.B) {
	for name, c := range map[string]struct{ key, item string }{
		"moves":         {"moves", `"draw"`},
		"deals":         {"deals", `{"hands": [["1S"], ["2S"]], "top": "3S", "note": "` + strings.Repeat("x", 400) + `"}`},
		"empty objects": {"deals", `{}`},
		"ignored":       {"note", `0`},
	} {
		items := strings.Repeat(c.item+",", (game.MaxRecordBytes-1000)/(len(c.item)+1)) + c.item
		file := `{"format": 1, "game": "crazy-eights", "players": ["Ann", "Bob"], "` + c.key + `": [` + items + `]}`
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				if record, err := game.ReadRecord([]byte(file)); err == nil {
					_, _ = record.Begin(engines)
				}
			}
		})
	}
}

func FuzzNoRecordCrashesTheRules(f *testing.F) {
	f.Add(shortGame)
	f.Add(string(game.JSON(game.Record{
		Format: 1, Game: topTrumps.Kind, Players: gametest.Names[:2], Setup: trumpstest.Deal(``, "1,1 2,2 | 1,2"), Moves: []string{"speed", "price"},
	})))
	f.Fuzz(func(t *testing.T, file string) {
		match, err := play(file)
		if err != nil && game.CodeOf(err) == "" {
			t.Fatalf("%v is not a refusal", err)
		}
		if err == nil && !match.Over() {
			gametest.Play(t, match, match.Engine.Bot.Advise(gametest.Turn(match), gametest.Random(1)).Move)
		}
	})
}
