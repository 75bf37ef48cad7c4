package webui

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	// originHeader has the page's own origin, which a proxy hides from the server. A page of another
	// origin may send such a header only after a preflight, which is never granted.
	originHeader = "Cardroom-Origin"
	// mostInCookie is 111 tokens. Browsers take 4,096 bytes, with the name.
	mostInCookie = 3000
	mostInChange = 8 << 10
	// cookieLife is the longest that browsers allow. Each visit begins it again.
	cookieLife = 400 * 24 * time.Hour
)

var tokenShape = regexp.MustCompile(`^\w{1,64}$`)

// keepPlayers adds tokens to a browser's cookie, drops others, and answers with all that it then holds, the
// last added last. So a browser whose script storage was erased gets its players back. Nothing else reads the cookie.
func keepPlayers(w http.ResponseWriter, r *http.Request) {
	origin, site := r.Header.Get(originHeader), r.Header.Get("Sec-Fetch-Site")
	if origin == "" || (site != "" && site != "same-origin") {
		http.Error(w, "only the app itself may ask this", http.StatusForbidden)
		return
	}
	var change struct{ Add, Drop []string }
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, mostInChange)).Decode(&change); err != nil {
		http.Error(w, `send JSON with the lists "add" and "drop"`, http.StatusBadRequest)
		return
	}
	cookie := cookieFor(origin)
	var held []string
	if old, err := r.Cookie(cookie.Name); err == nil {
		held = strings.Split(old.Value, ".")
	}
	tokens := newest(append(held, change.Add...), change.Drop)
	if cookie.Value = strings.Join(tokens, "."); cookie.Value == "" {
		cookie.MaxAge = -1
	}
	// A first visit must not remove what another tab has set meanwhile.
	if len(held)+len(tokens) > 0 {
		http.SetCookie(w, cookie)
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(tokens)
}

// cookieFor gives no Path, so the browser takes the endpoint's own folder, under whatever prefix it sees.
// The name tells apart servers on several ports of a host, which browsers do not.
func cookieFor(origin string) *http.Cookie {
	sum := sha256.Sum256([]byte(origin))
	cookie := &http.Cookie{
		Name: fmt.Sprintf("cardroom-%x", sum[:4]), MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: strings.HasPrefix(origin, "https:"),
	}
	if cookie.Secure {
		// Nothing that comes over plain HTTP can set a cookie of such a name.
		cookie.Name = "__Secure-" + cookie.Name
	}
	return cookie
}

// newest keeps the last mention of each token that is not dropped, as far back as there is room.
func newest(tokens, dropped []string) []string {
	kept, size := []string{}, 0
	for _, token := range slices.Backward(tokens) {
		if !tokenShape.MatchString(token) || slices.Contains(kept, token) || slices.Contains(dropped, token) {
			continue
		}
		if size += len(token) + len("."); size > mostInCookie {
			break
		}
		kept = append(kept, token)
	}
	slices.Reverse(kept)
	return kept
}
