package apitest

import "embed"

// The web app's own test writes these, and fails if they are stale.
//
//go:embed app
var appDocuments embed.FS

// AppDocument returns a subscription exactly as the web app sends it: that of a game, such as "crazy-eights", or "room".
func AppDocument(name string) string {
	text, err := appDocuments.ReadFile("app/" + name + ".graphql")
	if err != nil {
		panic(err)
	}
	return string(text)
}
