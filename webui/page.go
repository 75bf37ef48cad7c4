package webui

import (
	"bytes"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

const previewPicture, manifestFile = "preview.png", "app.webmanifest"

// page serves HTML at any depth. The browser's router takes it from there.
func page(policy string, html func(*http.Request) []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// Browsers and crawlers ask for files such as /favicon.ico unprompted.
		if path.Dir(r.URL.Path) == "/" && path.Ext(r.URL.Path) != "" {
			http.NotFound(w, r)
			return
		}
		header := w.Header()
		header.Set("Content-Type", "text/html; charset=utf-8")
		header.Set("Content-Security-Policy", policy)
		// With no-cache, Back and a restored tab would still get the app of before an upgrade.
		header.Set("Cache-Control", "no-store")
		base := `<base href="` + wayUp(r.URL.EscapedPath()) + `"`
		_, _ = w.Write(bytes.Replace(html(r), []byte(`<base href="/"`), []byte(base), 1))
	}
}

// wayUp leads from a page to the app's root, which holds under any path prefix.
func wayUp(pagePath string) string {
	return "./" + strings.Repeat("../", strings.Count(pagePath, "/")-1)
}

// An app is one build of the web app, on one server.
type app struct {
	Site
	html      []byte
	build     string
	entrances entrances
}

var head = template.Must(template.New("").Funcs(template.FuncMap{"ext": path.Ext}).Parse(`
{{- range .Files}}
    <link {{if eq (ext .) ".css"}}rel="preload" as="style"{{else}}rel="modulepreload"{{end}} crossorigin href="./{{.}}">
{{- end}}
    <meta name="build" content="{{.Build}}">
{{- if .Private}}
    <meta name="robots" content="noindex">
{{- end}}
    <meta property="og:type" content="website">
    <meta property="og:site_name" content="Cardroom">
    <meta property="og:title" content="{{.Title.In .Language}}">
    <meta property="og:description" content="{{.Description.In .Language}}">
{{- with .URL}}
    <meta property="og:url" content="{{.}}">
{{- end}}
    <meta property="og:image" content="{{.Picture}}">
    <meta property="og:image:width" content="1200">
    <meta property="og:image:height" content="630">
    <meta name="twitter:card" content="summary_large_image">
{{- with .Invitation}}
    <script type="application/json" id="invitation">{{.}}</script>
{{- end}}
  </head>`))

// through gives the app's page with what an entrance adds to its head.
func (a app) through(enter func(*http.Request) entrance) func(*http.Request) []byte {
	return func(r *http.Request) []byte {
		data := struct {
			entrance
			Language       words.Language
			Build, Picture string
		}{entrance: enter(r), Language: words.PreferredBy(r.Header), Build: a.build, Picture: a.rootOf(r) + "/" + previewPicture}
		var added bytes.Buffer
		if err := head.Execute(&added, data); err != nil {
			panic(err)
		}
		return bytes.Replace(translated(a.html, data.Language), []byte("</head>"), added.Bytes(), 1)
	}
}

// translated words what index.html says before the app has come.
func translated(html []byte, l words.Language) []byte {
	html = bytes.Replace(html, []byte(`<html lang="en"`), []byte(`<html lang="`+l.Tag()+`"`), 1)
	for _, m := range []words.Message{words.Say("preview.description"), words.Say("preview.starting"), words.Say("preview.no-script")} {
		html = bytes.Replace(html, []byte(m.In(words.English)), []byte(template.HTMLEscapeString(m.In(l))), 1)
	}
	return html
}

// manifest has the description that a browser shows when it offers to install the app.
func manifest(dist fs.FS) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/manifest+json")
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("Vary", "Accept-Language")
		about := words.Say("preview.description")
		_, _ = w.Write(bytes.Replace(must(fs.ReadFile(dist, manifestFile)), game.JSON(about.String()), game.JSON(about.In(words.PreferredBy(r.Header))), 1))
	}
}

// rootOf is the app's address, as well as it is known. A false header misleads only its sender, since no page is cached.
func (a app) rootOf(r *http.Request) string {
	switch {
	case a.PublicURL != nil:
		return *a.PublicURL
	case r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https":
		return "https://" + r.Host
	default:
		return "http://" + r.Host
	}
}
