package main

// This file has what no package says of itself in a form that can be found.

var artwork = notice{"the pictures of the built-in decks", `From https://game-icons.net, by Lorc, Delapouite and its other contributors,
under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).
They are made white and given a margin. Each file's title is its name there.`}

var dataInModules = []notice{
	{"the root certificates in golang.org/x/crypto/x509roots/fallback", `From Mozilla's NSS, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Their source is lib/ckfw/builtins/certdata.txt at https://github.com/mozilla/nss.`},
	{"the Unicode data in Go and its modules", `Copyright Unicode, Inc., under the Unicode License (https://www.unicode.org/license.txt).`},
}

// bundlers put a little code of their own in the app, and do not list themselves.
var bundlers = []string{"vite", "rolldown"}

const mit = "\nUnder the MIT License, whose text is given with react."

// credits are for the app's fonts, its bundlers, and its packages that have no licence file. A file is in node_modules.
var credits = map[string]struct{ text, file string }{
	"@graphiql/plugin-doc-explorer": {file: "@graphiql/react/LICENSE"},
	"@graphiql/plugin-history":      {file: "@graphiql/react/LICENSE"},
	"react-compiler-runtime":        {file: "react/LICENSE"},
	"toggle-selection":              {text: "Copyright sudodoki." + mit},
	"wouter":                        {text: "By Alexey Taktarov, in the public domain under the Unlicense (https://unlicense.org)."},

	"vite":     {text: "Copyright (c) 2019-present, VoidZero Inc. and Vite contributors." + mit},
	"rolldown": {file: "rolldown/LICENSE"},

	"the font Figtree":  {file: "@fontsource-variable/figtree/LICENSE"},
	"the font Fraunces": {file: "@fontsource/fraunces/LICENSE"},
	// These two are inside the playground's style sheet.
	"the font Fira Code": {text: "Copyright 2014-2020 The Fira Code Project Authors (https://github.com/tonsky/FiraCode).\nUnder the SIL Open Font License 1.1, whose text is given with the font Figtree."},
	"the font Roboto":    {text: "Copyright 2011 Google Inc.\nUnder the Apache License 2.0, whose text is given with react-aria."},
}
