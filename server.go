// Cardroom hosts card games for browsers, terminals and programs.
package main

import (
	"cardroom/cli"
	"cardroom/domain/games"
)

// version is set by `make release`.
var version = "development"

func main() { cli.Main(games.All, version) }
