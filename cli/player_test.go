package cli_test

import (
	"archive/zip"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
)

const shortCode = `code (\w{5}-\w{5})`

func TestATerminalTakesACodeAndPlaysOnInThatSeatUntilItIsSignedOut(t *testing.T) {
	desk, laptop, phone := clitest.NewComputer(t), clitest.NewComputer(t), clitest.NewComputer(t)
	_, server := desk.Serve()
	rig := write(t, desk, "rig.json", eightsRig(`"targetScore": 1`, `{"hands": [["3C", "5C"], ["4C", "9H"]], "top": "7C", "stock": ["KD"]}`))
	ann := desk.Start("host", server, "--rig", rig, "--turn-seconds", "0")
	link := ann.Match(`(http://\S+/g/\w+)\s`)[1]
	desk.Start("join", link, "--name", "Bob")
	ann.Await("Your move:")
	ann.Type("device")
	codeLink := ann.Match(`(http://\S+/code#\S+)\s`)[1]

	laptop.Run("", "player", "sign-in", codeLink).Succeeds().Await("now plays as Ann", "cardroom join "+link)
	refuses(t, phone.Run("", "player", "sign-in", codeLink), 1, "used up")
	second := laptop.Start("join", link)
	second.Await("Welcome back, Ann.", "Your move:")
	second.Type("3C")
	ann.Await("You play the 3C.")

	code := laptop.Run("", "player", "code", server).Succeeds().Match(shortCode)[1]
	phone.Run(code+"\n", "player", "sign-in", server).Succeeds()
	phone.Run("", "player", "show", server).Succeeds().Match(`2 +Terminal, \w+ +last used .*\n +3 +Terminal, \w+ +this terminal`)
	phone.Run("", "player", "sign-out", server, "--device", "2").Succeeds()
	refuses(t, second, 1, "this device was signed out")
	refuses(t, laptop.Run("", "join", link), 1, "Ann was signed out of this terminal")
	refuses(t, laptop.Run("", "player", "code", server), 1, "no such player is signed in")

	phone.Run("", "player", "sign-out", server, "--device", "1").Succeeds()
	refuses(t, phone.Run("", "player", "sign-out", server), 1, "the only way in for Ann")
	recovery := phone.Run("", "player", "recovery", server).Succeeds().Match(`\w{5}(-\w{5}){4}`)[0]
	phone.Run("", "player", "sign-out", server).Succeeds()
	refuses(t, phone.Run("", "join", link), 1, "has no seat for you")
	phone.Run("", "player", "sign-in", server, recovery).Succeeds().Await("now plays as Ann")
}

func TestATerminalKeepsSeveralPlayersOnceEach(t *testing.T) {
	desk, laptop := clitest.NewComputer(t), clitest.NewComputer(t)
	_, server := desk.Serve()
	for _, name := range []string{"Ann", "Bob"} {
		host := desk.Start("host", server, "--name", name, "--bots", "3")
		host.Type("device")
		laptop.Run("", "player", "sign-in", server, host.Match(shortCode)[1]).Succeeds()
	}
	again := laptop.Run("", "player", "code", server, "--name", "ann").Succeeds().Match(shortCode)[1]
	laptop.Run("", "player", "sign-in", server, again).Succeeds()

	refuses(t, laptop.Run("", "host", server), 1, `the players "Ann" and "Bob": say which`)
	laptop.Run("", "host", server, "--name", "Bob").Succeeds().Await("You play as Bob.")
	require.NotContains(t, laptop.Run("", "host", server, "--name", "Cyd").Succeeds().Output(), "You play as")
	laptop.Run("", "player", "show", server, "--name", "Bob").Succeeds().Await("You have a seat", "You have a seat")
}

func TestATerminalDownloadsAPlayerAndDeletesThemOnlyOnceTheirNameIsTyped(t *testing.T) {
	desk, laptop := clitest.NewComputer(t), clitest.NewComputer(t)
	_, server := desk.Serve()
	host := desk.Start("host", server, "--name", "Ann", "--bots", "3")
	host.Type("device")
	laptop.Run("", "player", "sign-in", server, host.Match(shortCode)[1]).Succeeds()

	laptop.Run("", "player", "download", server).Succeeds().Await("Everything about Ann is in cardroom-player.zip.")
	archive, err := zip.OpenReader(filepath.Join(laptop.Dir, "cardroom-player.zip"))
	require.NoError(t, err)
	defer archive.Close()
	profile, err := fs.ReadFile(archive, "player.json")
	require.NoError(t, err)
	require.Contains(t, string(profile), `"name": "Ann"`)
	refuses(t, laptop.Run("", "player", "download", server), 1, "exists already")

	for _, typed := range []string{"", "yes\n"} {
		refuses(t, laptop.Run(typed, "player", "delete", server), 1, "Ann was not deleted")
	}
	laptop.Run("ann\n", "player", "delete", server).Succeeds().Await("keeps its names and values", "Ann is deleted.")
	refuses(t, laptop.Run("", "player", "show", server), 1, "no such player is signed in")
}
