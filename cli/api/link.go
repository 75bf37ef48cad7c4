package api

import (
	"cmp"
	"net"
	"net/url"
	"strings"

	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// ParseServer reads a server's address as it may be typed or pasted. The result
// has a scheme, may have a path, and has no final slash.
func ParseServer(text string) (string, error) {
	// A pasted link may bring its brackets or the end of a sentence.
	typed := strings.TrimRight(strings.TrimLeft(text, " <"), " >.,\r\n")
	if !strings.Contains(typed, "://") {
		typed = "http://" + typed
	}
	address, err := url.Parse(typed)
	if err != nil || address.Hostname() == "" || (address.Scheme != "http" && address.Scheme != "https") {
		return "", screen.Problem("terminal.not-an-address", "text", game.Quote(text))
	}
	path := strings.TrimSuffix(strings.TrimRight(address.EscapedPath(), "/"), "/graphql")
	return address.Scheme + "://" + strings.ToLower(address.Host) + path, nil
}

// ParseLink splits a game's link into its server and its id.
func ParseLink(text string) (server string, id game.ID, err error) {
	address, err := ParseServer(text)
	at := strings.LastIndex(address, "/g/")
	if err != nil || at < len("https://") {
		return "", "", screen.Problem("terminal.not-a-link", "text", game.Quote(text))
	}
	if id = game.ID(strings.ToLower(address[at+len("/g/"):])); !id.WellFormed() {
		return "", "", screen.Problem("terminal.not-an-id", "text", game.Quote(string(id)))
	}
	return address[:at], id, nil
}

// ParseCodeLink reads a server's address, or the link that carries a code to it. The code may be "".
func ParseCodeLink(text string) (server, code string, err error) {
	address, code, _ := strings.Cut(text, "#")
	server, err = ParseServer(address)
	if before, ok := strings.CutSuffix(server, codePath); ok && !strings.HasSuffix(before, "/") {
		server = before
	}
	return server, strings.TrimRight(code, " >.,\r\n"), err
}

const codePath = "/code"

// CodeLink opens the page that takes a code. Browsers keep a fragment to themselves, so no log has it.
func CodeLink(server, code string) string { return server + codePath + "#" + code }

// Link is a game's invitation.
func Link(server string, id game.ID) string { return server + "/g/" + string(id) }

// Loopback says whether an address works on this computer alone.
func Loopback(server string) bool {
	address, err := url.Parse(server)
	return err == nil && (address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback())
}

// Inviting is the address at which others can reach a server that answered at used.
func (s AskServerServer) Inviting(used string) string {
	if Loopback(used) {
		used = cmp.Or(s.NetworkUrl, used)
	}
	return cmp.Or(s.PublicUrl, used)
}
