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
