package api

import "testing"

const id = "abcdefghijklmnopqrstuvwxyz"

func TestALinkIsReadAsItMayBePasted(t *testing.T) {
	for link, want := range map[string]string{
		"http://192.168.1.5:8080/g/" + id:                    "http://192.168.1.5:8080",
		"192.168.1.5:8080/g/" + id + "/":                     "http://192.168.1.5:8080",
		"<HTTPS://Cards.Example/g/" + id + ">.":              "https://cards.example",
		"https://cards.example/g/club/g/" + id + "?a=1#top":  "https://cards.example/g/club",
		"http://[::1]:8080/my%20cards/g/" + id + "\r":        "http://[::1]:8080/my%20cards",
		"http://g/g/" + id:                                   "http://g",
		"https://cards.example/g/ABCDEFGHIJKLMNOPQRSTUVWXYZ": "https://cards.example",
	} {
		if server, got, err := ParseLink(link); server != want || got != id || err != nil {
			t.Errorf("%q gave %q, %q, %v", link, server, got, err)
		}
	}
}

func TestWhatIsNotALinkIsRefused(t *testing.T) {
	for _, link := range []string{"", id, "http://g/" + id, "http://cards.example", "ftp://cards.example/g/" + id, "http://cards.example/g/" + id[1:], "http://cards.example/g/../" + id} {
		if server, got, err := ParseLink(link); err == nil {
			t.Errorf("%q gave %q, %q", link, server, got)
		}
	}
}

func TestARoomIsNamedByItsInvitationItsPageOrItsServerAndCode(t *testing.T) {
	const id = "abcdefghijklmnopqrstuvwxyz"
	for typed, want := range map[[2]string]RoomLink{
		{"<https://a.example/cards/join#7KQ2M-X9TCD>."}: {Server: "https://a.example/cards", Code: "7KQ2M-X9TCD"},
		{"a.example:8080", "7KQ2M"}:                     {Server: "http://a.example:8080", Code: "7KQ2M"},
		{"a.example/join", "7KQ2M"}:                     {Server: "http://a.example", Code: "7KQ2M"},
		{"join", "7KQ2M"}:                               {Server: "http://join", Code: "7KQ2M"},
		{"a.example/r/" + id}:                           {Server: "http://a.example", ID: id},
	} {
		if got, ok := ParseRoomLink(typed[0], typed[1]); !ok || got != want {
			t.Errorf("%q gives %+v, %v", typed, got, ok)
		}
	}
	// A device's code must never be sent as a room's.
	for _, typed := range []string{"a.example", "a.example/join", "a.example/r/short", "a.example/code#7KQ2M"} {
		if got, ok := ParseRoomLink(typed, ""); ok {
			t.Errorf("%q gives %+v", typed, got)
		}
	}
}
