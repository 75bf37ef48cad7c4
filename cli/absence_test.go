package cli_test

import (
	"testing"

	"cardroom/cli/clitest"
)

func TestAPersonIsAskedBeforeWhatCostsRating(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve()
	ann := c.StartTyped("host", server, "--name", "Ann", "--bots", "3")
	link := linkOf(ann)
	ann.Await("Your move")
	ann.Type("hint")
	ann.Await("can lower your rating but not raise it", "Take the hint? (yes or no)")
	ann.Type("no", "leave")
	ann.Await("Your move", "Leaving counts as a loss in your rating", "Leave? (yes or no)")
	// Enter alone neither agrees nor moves.
	ann.Type("", "table")
	ann.Await("Top card:")
	lacks(t, ann.Output(), "Hint: ", "You take", "You draw", "You play", "You have left")

	ann.Type("hint", "yes", "hint", "leave", "y")
	ann.Succeeds().Await("Hint: ", "Hint: ", "You have left the table.")
	refuses(t, c.Run("", "join", link), 1, "this game is over")
}

func TestOneWhoLeftOrWasRemovedIsToldSoAndMayBeLetBack(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve()
	ann := c.Start("host", server, "--name", "Ann", "--turn-seconds", "0")
	link := linkOf(ann)
	bob, cat := join(c, link, "Bob"), join(c, link, "Cat")
	ann.Await("Cat sits down.")
	ann.Type("remove Bob")
	bob.Status()
	ann.Await("The host removes Bob.")
	ann.Type("remove Cat")
	cat.Status()
	for range 2 {
		refuses(t, c.Run("", "join", link, "--name", "Bob"), 1, "the host removed you from this table")
	}
	ann.Await("The host removes Cat.")
	ann.Type("readmit Eve", "readmit bob")
	ann.Await(`Nobody called "Eve"`, "The host lets Bob come back.")
	bob = join(c, link, "Bob")

	ann.Type("fill")
	bob.Await("Top card:")
	bob.Type("leave")
	bob.Succeeds().Await("Leaving counts as a loss", "You have left the table.")
	refuses(t, c.Run("", "join", link, "--name", "Bob"), 1, "you left this game")
	refuses(t, c.Run("", "join", link, "--name", "Cat"), 1, "the host removed you")
}

func TestOneWhoseTurnsABotPlaysIsToldHowToComeBack(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	rig := write(t, c, "rig.json", eightsRig("", `{"hands": [["4H", "6H", "7H", "9H", "QH"], ["3H", "10H", "JH", "KH", "AH"]], "top": "5H"}`))
	ann := c.Start("host", "--rig", rig, "--turn-seconds", "1")
	bob := join(c, linkOf(ann), "Bob")
	// Bob's coming back ends each pause, and Ann runs out of time again.
	bob.Await("The game is paused")
	bob.Type("back")
	ann.Await("A bot plays for you until you are back.", "Type back to play your own turns again.")
	ann.Type("back")
	ann.Await("You are back.")
}
