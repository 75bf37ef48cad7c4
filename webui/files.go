package webui

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// fileTypes are those that are served. Windows would take them from its registry, where they are often wrong.
var fileTypes = map[string]struct {
	mediaType string
	text      bool
}{
	".js":    {"text/javascript; charset=utf-8", true},
	".css":   {"text/css; charset=utf-8", true},
	".svg":   {"image/svg+xml", true},
	".png":   {"image/png", false},
	".woff2": {"font/woff2", false},
}

// A file is one of dist's, which is read and compressed when it is first asked for.
type file struct {
	name      string
	encodings func() []encoding
}

type encoding struct {
	// name is "" for the file as it is.
	name, etag string
	body       []byte
}

func readFiles(dist fs.FS) map[string]file {
	files := map[string]file{}
	for _, name := range slices.Concat(must(fs.Glob(dist, "*")), must(fs.Glob(dist, "assets/*"))) {
		if _, served := fileTypes[path.Ext(name)]; served {
			files[name] = file{name, sync.OnceValue(func() []encoding { return encode(dist, name) })}
		}
	}
	return files
}

// encode returns a file's encodings, the smallest first.
func encode(dist fs.FS, name string) (all []encoding) {
	add := func(name string, body []byte) {
		sum := sha256.Sum256(body)
		all = append(all, encoding{name, fmt.Sprintf(`"%x"`, sum[:8]), body})
	}
	// The build leaves these where they pay.
	if brotli, err := fs.ReadFile(dist, name+".br"); err == nil {
		add("br", brotli)
	}
	plain := must(fs.ReadFile(dist, name))
	if fileTypes[path.Ext(name)].text {
		var zipped bytes.Buffer
		zipper := must(gzip.NewWriterLevel(&zipped, gzip.BestCompression))
		_, _ = zipper.Write(plain)
		_ = zipper.Close()
		add("gzip", zipped.Bytes())
	}
	add("", plain)
	return all
}

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	all := f.encodings()
	chosen := all[slices.IndexFunc(all, func(e encoding) bool { return e.name == "" || accepts(r, e.name) })]
	header := w.Header()
	header.Set("Content-Type", fileTypes[path.Ext(f.name)].mediaType)
	header.Set("Vary", "Accept-Encoding")
	if chosen.name != "" {
		header.Set("Content-Encoding", chosen.name)
	}
	if path.Dir(f.name) == "assets" {
		// Its name holds a hash of its content.
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	} else {
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", chosen.etag)
		// This is the service worker's policy.
		header.Set("Content-Security-Policy", appPolicy)
	}
	if f.name == previewPicture {
		header.Set("Cross-Origin-Resource-Policy", "cross-origin")
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(chosen.body))
}

// accepts reads an Accept-Encoding such as "gzip, br;q=0".
func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if name, weight, weighed := strings.Cut(offer, ";q="); strings.EqualFold(name, encoding) {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighed || q > 0
		}
	}
	return false
}
