package toptrumps

import (
	"errors"
	"strings"
	"testing"
	"time"

	"cardroom/cli/api"
)

const update = `{"sentAt": "2001-01-01T00:00:00Z", "events": [{"__typename": "RoundPlayed", "result": {"chooser": 0, "category": "Size",
	"winner": 0, "cardCounts": [1], "shown": [{"seat": 0, "card": {"labels": ["1"]}}]}}],
	"game": {"status": "PLAYING", "deadline": "2001-01-01T01:00:00Z", "turn": 0, "seats": [{}], "hand": {"topCard": {"labels": ["2"]}},
	"board": {"turns": {"next": 0}, "categories": [{"name": "Size"}]}}}`

func TestADeadlineIsCountedFromTheServersOwnTime(t *testing.T) {
	earliest := time.Now().Add(time.Hour)
	got, err := Game.Reader.Update([]byte(update))
	if err != nil || got.Scene.Deadline.Before(earliest) || got.Scene.Deadline.After(time.Now().Add(time.Hour)) {
		t.Errorf("got %v, %v; want an hour from now", got.Scene.Deadline, err)
	}
}

func TestAnUpdateThatContradictsItselfIsRefused(t *testing.T) {
	for part, wrong := range map[string]string{
		`"turn": 0`: `"turn": 1`, `"chooser": 0`: `"chooser": -1`, `"winner": 0`: `"winner": 3`, `"seat": 0`: `"seat": 9`, `"next": 0`: `"next": 1`,
		`"category": "Size"`: `"category": "Age"`, `"labels": ["1"]`: `"labels": []`, `"labels": ["2"]`: `"labels": []`, `"board"`: `"bored"`,
	} {
		if _, err := Game.Reader.Update([]byte(strings.Replace(update, part, wrong, 1))); !errors.Is(err, api.ErrNonsense) {
			t.Errorf("with %s got %v", wrong, err)
		}
	}
}

func TestAnEventThatOnlyANewerServerHasIsStillTold(t *testing.T) {
	newer := strings.Replace(update, `"events": [`, `"events": [{"__typename": "TableShook", "parts": [{"text": "It shakes."}]}, `, 1)
	if got, err := Game.Reader.Update([]byte(newer)); err != nil || got.Events[0].Sentence.String() != "It shakes." {
		t.Errorf("got %+v, %v", got.Events, err)
	}
}
