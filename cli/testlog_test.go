package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom/cli/clitest"
	"cardroom/domain/deck"
)

func TestTheLogOfAKnownGameHasEverySectionAndReplacesAnOlderOne(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	write(t, c, "toptrumps.log", strings.Repeat("an older log\n", 1000))
	c.Run("2\n1\n2\n", "-c", "-t", "--rig", boats).Succeeds()
	want := strings.NewReplacer(
		"#0", "#0 Dinghy (Length 3 m, Price $10, Table 1)", "#1", "#1 Sloop (Length 9 m, Price $50, Table 1)",
		"#2", "#2 Ketch (Length 9 m, Price $70, Table 1)", "#3", "#3 Canoe (Length 4 m, Price $5, Table 1)",
		"#4", "#4 Barge (Length 30 m, Price $90, Table 1)", "#5", "#5 Yawl (Length 8 m, Price $60, Table 1)", "|", "\n  ",
	).Replace(`Deck as read: 6 cards|#0|#1|#2|#3|#4|#5
----------
Deck after the shuffle: 6 cards|#0|#1|#2|#3|#4|#5
----------
Players' decks as dealt
Ann (user): 2 cards|#0|#3
Bob (computer): 2 cards|#1|#4
Cat (computer): 2 cards|#2|#5
----------
Round 1: cards in play|Ann (user): #0|Bob (computer): #1|Cat (computer): #2
----------
Round 1: category Length, chosen by Ann (user)|Ann (user): 3 m|Bob (computer): 9 m|Cat (computer): 9 m
The round is a draw.
----------
Round 1: communal pile, now 3 cards|#0|#1|#2
----------
Round 1: players' decks after the round
Ann (user): 1 card|#3
Bob (computer): 1 card|#4
Cat (computer): 1 card|#5
----------
Round 2: cards in play|Ann (user): #3|Bob (computer): #4|Cat (computer): #5
----------
Round 2: category Price, chosen by Ann (user)|Ann (user): $5|Bob (computer): $90|Cat (computer): $60
Ann (user) wins the round.
----------
Round 2: communal pile, now 0 cards
----------
Round 2: players' decks after the round
Ann (user): 6 cards|#3|#4|#5|#0|#1|#2
Bob (computer): 0 cards
Cat (computer): 0 cards
----------
Winner: Ann (user)
`)
	if diff := cmp.Diff(want, read(t, c.Dir, "toptrumps.log")); diff != "" {
		t.Error(diff)
	}
}

func TestNoLogIsWrittenUnlessAskedFor(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	c.Run("2\n1\n2\n", "-c", "--rig", boats).Succeeds()
	if _, err := os.Stat(filepath.Join(c.Dir, "toptrumps.log")); !os.IsNotExist(err) {
		t.Errorf("looking for the log gave %v", err)
	}
}

// sections reads a log in order.
type sections struct {
	t    *testing.T
	left []string
}

var loggedCard = regexp.MustCompile(`#(\d+) `)

// next checks the label of the next section, and the cards that it lists.
func (s *sections) next(label string, cards ...int) string {
	s.t.Helper()
	section := s.left[0]
	s.left = s.left[1:]
	var got []int
	for _, match := range loggedCard.FindAllStringSubmatch(section, -1) {
		got = append(got, must(strconv.Atoi(match[1])))
	}
	if !strings.HasPrefix(section, label) || !slices.Equal(got, cards) {
		s.t.Fatalf("want %q with the cards %v, got:\n%s", label, cards, section)
	}
	return section
}

// The test plays the record by the rules itself, so that it shares no fault with the log.
func TestTheLogOfAShuffledGameAgreesWithItsRecord(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	file := "description size speed\n"
	for i := range 23 {
		file += fmt.Sprintf("card%d %d %d\n", i, i%4, i%7)
	}
	p := c.Start("-c", "-t", "--bots", "2", "--round-limit", "60", "--deck", write(t, c, "ties.txt", file), "--save", "game.json")
	p.Type("2")
	playTrumps(p)
	p.EndInput()
	p.Succeeds()

	record := readRecord(t, c.Dir, "game.json")
	cards := must(deck.FromJSON(record.Deck))
	var deals []struct{ Hands [][]int }
	if err := json.Unmarshal(record.Deals, &deals); err != nil {
		t.Fatal(err)
	}
	hands, asRead := deals[0].Hands, make([]int, 23)
	for i := range asRead {
		asRead[i] = i
	}
	log := &sections{t, strings.Split(read(t, c.Dir, "toptrumps.log"), "\n----------\n")}
	log.next("Deck as read", asRead...)
	log.next("Deck after the shuffle", record.Dice(1).Order(23)...)
	log.next("Players' decks as dealt", slices.Concat(hands...)...)

	var communal []int
	for i, move := range record.Moves {
		round := fmt.Sprintf("Round %d: ", i+1)
		category, _ := cards.Category(move)
		var seats, inPlay []int
		var values []float64
		for seat, hand := range hands {
			if len(hand) > 0 {
				seats, inPlay, values = append(seats, seat), append(inPlay, hand[0]), append(values, *cards.Cards[hand[0]].Values[category])
				hands[seat] = hand[1:]
			}
		}
		log.next(round+"cards in play", inPlay...)
		chosen := strings.Split(log.next(round+"category "+move), "\n")
		for j, seat := range seats {
			if line := chosen[j+1]; !strings.HasPrefix(line, "  "+record.Players[seat]) || !strings.HasSuffix(line, fmt.Sprint(": ", values[j])) {
				t.Errorf("%swant the value %v of %s, got %q", round, values[j], record.Players[seat], line)
			}
		}
		if best := slices.Index(values, slices.Max(values)); slices.Contains(values[best+1:], values[best]) {
			communal = append(communal, inPlay...)
			log.next(round+"communal pile", communal...)
		} else if hands[seats[best]] = slices.Concat(hands[seats[best]], inPlay[best:], inPlay[:best], communal); communal != nil {
			communal = nil
			log.next(round + "communal pile, now 0 cards")
		}
		log.next(round+"players' decks", slices.Concat(hands...)...)
	}

	winners := log.next("Winner: ")
	most := len(slices.MaxFunc(hands, func(a, b []int) int { return len(a) - len(b) }))
	for seat, name := range record.Players {
		if won := most > 0 && len(hands[seat]) == most; won != strings.Contains(winners, name) {
			t.Errorf("%s has %d cards, and the log says %q", name, len(hands[seat]), winners)
		}
	}
	if len(log.left) > 0 {
		t.Errorf("the log goes on after the winner: %q", log.left)
	}
}
