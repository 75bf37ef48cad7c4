package graph_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/picture"
	"cardroom/graph/apitest"
)

func addPicture(s *server, as apitest.Client, file []byte) (string, error) {
	var id string
	err := as.Do(s.Context(), `mutation($file:String!){addPicture(base64:$file)}`, vars{"file": base64.StdEncoding.EncodeToString(file)}, &id)
	return id, err
}

func TestAPictureIsServedAsRedrawnAndKeepsItsIDWhenSentAgain(t *testing.T) {
	onEach(t, func(s *server) {
		mux := http.NewServeMux()
		mux.Handle("GET /pictures/{id}", s.resolver.ServePictures(nil))
		site := httptest.NewServer(mux)
		defer site.Close()
		load := func(id string) (int, string, []byte) {
			response, err := http.Get(site.URL + "/pictures/" + id)
			require.NoError(s, err)
			defer response.Body.Close()
			file, err := io.ReadAll(response.Body)
			require.NoError(s, err)
			return response.StatusCode, response.Header.Get("Content-Type"), file
		}
		var sent bytes.Buffer
		require.NoError(s, png.Encode(&sent, image.NewGray(image.Rect(0, 0, 8, 8))))
		ann := s.guest("Ann")
		id, err := addPicture(s, ann, sent.Bytes())
		require.NoError(s, err)

		status, mediaType, served := load(id)
		require.Equal(s, http.StatusOK, status)
		require.Equal(s, "image/jpeg", mediaType)
		for _, file := range [][]byte{sent.Bytes(), served} {
			again, err := addPicture(s, s.guest("Bo"), file)
			require.NoError(s, err)
			require.Equal(s, id, again)
		}
		for _, unknown := range []string{strings.Repeat("0", 32), "%00"} {
			status, _, _ = load(unknown)
			require.Equal(s, http.StatusNotFound, status)
		}
		_, err = addPicture(s, ann, []byte("<svg/>"))
		require.Equal(s, game.BadInput, game.CodeOf(err))
	})
}

func TestADecksCoverIsItsFirstPictureAndOnlyBuiltInArtIsCredited(t *testing.T) {
	onEach(t, func(s *server) {
		ann := s.guest("Ann")
		art := picture.Of("image/svg+xml", []byte("<svg/>"))
		s.resolver.Album = picture.NewAlbum(nil, art)
		own := strings.Repeat("a", 32)

		for second, credited := range map[string]bool{"": false, string(art.ID): true} {
			var read struct {
				Deck struct {
					Cover         string
					HasBuiltInArt bool
				}
			}
			text := "Name,Legs,Card picture\nAnt,6,\nBat,2," + own + "\nCat,4," + second
			require.NoError(t, ann.Do(s.Context(), `query($text:String){previewDeck(source:{text:$text}){deck{cover hasBuiltInArt}}}`, vars{"text": text}, &read))
			require.Equal(t, own, read.Deck.Cover)
			require.Equal(t, credited, read.Deck.HasBuiltInArt)
		}
	})
}
