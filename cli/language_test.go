package cli_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/domain/words"
)

func inLocale(t *testing.T, locale string) *clitest.Computer {
	c := clitest.NewComputer(t)
	c.Env = []string{"LC_ALL=", "LC_MESSAGES=", "LANGUAGE=", "LANG=" + locale}
	return c
}

func say(key string) string { return words.Say(key).In(words.Pseudo) }

// pseudo is the first of the words that are typed for something.
func pseudo(key string) string { return strings.Fields(say(key))[0] }

func command(name string) string { return pseudo("terminal.typed.command." + name) }

var (
	// Links, the shuffle's digits and cards are the same in every language.
	notation  = regexp.MustCompile(`http\S+|\b[0-9a-f]{12,}\b|\b(\d+|[JQKA])[SHDC]\b`)
	plainWord = regexp.MustCompile(`[A-Za-z]{2,}`)
)

// speaksNoEnglish relies on the pseudo-language, in which every letter from a catalogue has an accent.
func speaksNoEnglish(t *testing.T, p *clitest.Process) {
	t.Helper()
	names := []string{"Cardroom", "cardroom", "Ann", "Bob", "Bolt"}
	plain := plainWord.FindAllString(notation.ReplaceAllString(ansi.Strip(p.Output()+p.Errors()), ""), -1)
	assert.Empty(t, slices.DeleteFunc(plain, func(word string) bool { return slices.Contains(names, word) }))
}

func TestTheMenuSpeaksTheLocalesLanguage(t *testing.T) {
	t.Parallel()
	c := inLocale(t, "en_XA")
	p := c.StartTyped("-c")
	p.Type("1", "§")
	p.Type("2", "1", "99", "1", "2", pseudo("terminal.typed.level.hard"), "3", "§", "1", "4", "", "5", "1", "", "q")
	p.Await(pseudo("terminal.typed.level.hard"), say("terminal.file.missing"))
	p.Type("q", "3", "3", "2", "5", "2", "§", "", "", "q", command("quit"))
	speaksNoEnglish(t, p.Succeeds())

	failed := c.StartTyped("replay", "1")
	require.Equal(t, 1, failed.Status())
	require.Equal(t, "cardroom: 1: "+say("terminal.file.missing")+"\n", failed.Errors())
	failed = c.StartTyped("deck", "check", ".")
	require.Equal(t, 1, failed.Status())
	speaksNoEnglish(t, failed)
	speaksNoEnglish(t, c.StartTyped("deck", "check", write(t, c, "3", "§,1,2\n¶,3,4\n"), "--header", "0").Succeeds())
}

// dragons has names that the glossary knows. Ann leads, and wins both rounds by Speed.
const dragons = `{"format": 1, "game": "top-trumps", "players": ["Ann", "Bob"], "deals": [{"hands": [[0, 1], [2, 3]], "leader": 0}],
	"deck": {"name": "Pocket Dragons", "categories": [{"name": "Speed"}, {"name": "Flame", "lowerWins": true}], "cards": [
	{"name": "Bookwyrm", "values": [9.5, 1]}, {"name": "Button Hoarder", "values": [8, 2]},
	{"name": "Captain Doubloon", "values": [2, 3]}, {"name": "Chimney Jack", "values": [1, 4]}]}}`

func TestBothGamesSpeakTheLocalesLanguageHereAndAtAServer(t *testing.T) {
	t.Parallel()
	for name, g := range map[string]struct {
		number, rig string
		moves       []string
	}{
		"Top Trumps":   {"2", dragons, []string{"§", "7", say("glossary.Pocket Dragons.Speed"), "1"}},
		"Crazy Eights": {"3", eightsRig(`"targetScore": 19`, forcedDeal), []string{"§", pseudo("crazy-eights.terminal.typed.pass"), "4C", "QH", "8S", pseudo("crazy-eights.terminal.typed.C"), "4C", "8D"}},
	} {
		for _, args := range [][]string{{"-c"}, {"host", "--bots", "1"}} {
			t.Run(name+" "+args[0], func(t *testing.T) {
				t.Parallel()
				c := inLocale(t, "en_XA")
				if args[0] == "host" {
					_, server := clitest.NewComputer(t).Serve()
					args = append(args, server)
				}
				p := c.StartTyped(append(args, "--rig", write(t, c, "1", g.rig), "--save", "2")...)
				if args[0] == "-c" {
					p.Type(g.number)
				}
				for _, line := range append([]string{command("help"), command("rules"), command("table"), command("hint")}, g.moves...) {
					p.Await("Ŷōũŕ ḿōṽē:")
					p.Type(line)
				}
				p.Await(say("terminal.final-scores"))
				p.Type(command("quit"))
				speaksNoEnglish(t, p.Succeeds())
				speaksNoEnglish(t, c.StartTyped("replay", "2").Succeeds())
			})
		}
	}
}

func TestAWaitingTableTakesTheLanguagesWordsAndTheEnglishOnes(t *testing.T) {
	t.Parallel()
	_, server := clitest.NewComputer(t).Serve()
	ann := inLocale(t, "en_XA").StartTyped("host", server, "--name", "Ann", "--seats", "4")
	bob := join(clitest.NewComputer(t), linkOf(ann), "Bob")
	ann.Await("Bob")
	ann.Type(command("help"), command("bot")+" §", command("remove")+" Ann", command("react")+" "+pseudo("terminal.typed.reaction.wow"))
	bob.Await("Ann is amazed.")
	ann.Await(say("table.remove-self")[2:])
	ann.Press("ĥ\t")
	ann.Type("", command("bot")+" "+pseudo("terminal.typed.level.easy"))
	ann.Await(command("help"), "Bolt")
	speaksNoEnglish(t, ann)

	ann.Type("react good game", "bot easy")
	bob.Await("Ann says good game.", "The game begins.")
}

func TestAScriptGetsEnglishInAnyLocale(t *testing.T) {
	t.Parallel()
	for _, locale := range []string{"de_DE.UTF-8", "en_XA"} {
		c := inLocale(t, locale)
		c.Run("2\nspeed\n", "-c", "--rig", write(t, c, "rig.json", dragons)).Succeeds().Await("9.5", "Your move: ", "You choose Speed.")
	}
}

func TestAHostWhoIsTheServerTooIsGreetedInTheLocalesLanguage(t *testing.T) {
	t.Parallel()
	ann := inLocale(t, "de_DE.UTF-8").StartTyped("host", "--listen", "127.0.0.1:0", "--name", "Ann")
	address := ann.Match(`Cardroom läuft unter http://(\S+)\s`)[1]
	ann.Await("Nur dieser Computer", "Das Standarddeck")

	bob := inLocale(t, "de_DE.UTF-8").StartTyped("host", "--listen", address)
	require.Equal(t, 1, bob.Status())
	require.Contains(t, bob.Errors(), "ein anderes Programm nutzt schon die Adresse "+address)
}
