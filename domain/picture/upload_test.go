package picture_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/picture"
)

// flag is black, with a white top left quarter.
func flag(width, height int) image.Image {
	flag := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(flag, image.Rect(0, 0, width/2, height/2), image.White, image.Point{}, draw.Src)
	return flag
}

func pngOf(t testing.TB, drawn image.Image) []byte {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, drawn))
	return file.Bytes()
}

// photo is a flag as a camera saves it: with Exif that has an orientation, and a secret after that.
func photo(t testing.TB, orientation byte) []byte {
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, flag(64, 32), nil))
	exif := slices.Concat([]byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"), []byte{orientation}, make([]byte, 6), []byte("51.5N 0.1W"))
	segment := binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(exif)+2))
	return slices.Concat(file.Bytes()[:2], segment, exif, file.Bytes()[2:], []byte("<script>"))
}

func redraw(t *testing.T, file []byte) (picture.Picture, image.Image) {
	upload, err := picture.Measure(file)
	require.NoError(t, err)
	redrawn, err := upload.Redraw()
	require.NoError(t, err)
	pixels, format, err := image.Decode(bytes.NewReader(redrawn.File))
	require.NoError(t, err)
	require.Equal(t, "image/"+format, redrawn.MediaType)
	return redrawn, pixels
}

func TestNothingButThePixelsOfAPhotoIsKept(t *testing.T) {
	redrawn, _ := redraw(t, photo(t, 1))
	for _, secret := range []string{"Exif", "51.5N", "<script>"} {
		require.Contains(t, string(photo(t, 1)), secret)
		require.NotContains(t, string(redrawn.File), secret)
	}
}

func TestAPhotoIsTurnedAsItsCameraWasHeld(t *testing.T) {
	// Exif names each orientation by where the stored top left corner is to be seen.
	topLeft, topRight, bottomRight, bottomLeft := image.Pt(1, 1), image.Pt(3, 1), image.Pt(3, 3), image.Pt(1, 3)
	for i, white := range []image.Point{topLeft, topRight, bottomRight, bottomLeft, topLeft, topRight, bottomRight, bottomLeft} {
		_, pixels := redraw(t, photo(t, byte(i+1)))
		size := pixels.Bounds().Size()
		require.Equal(t, i >= 4, size.Y > size.X, "orientation %d", i+1)
		brightness, _, _, _ := pixels.At(white.X*size.X/4, white.Y*size.Y/4).RGBA()
		require.Greater(t, brightness, uint32(0xf000), "orientation %d", i+1)
	}
}

func TestAPictureIsShrunkAndKeepsItsShapeAndItsClearParts(t *testing.T) {
	redrawn, pixels := redraw(t, pngOf(t, flag(1440, 600)))
	require.Equal(t, "image/jpeg", redrawn.MediaType)
	require.Equal(t, image.Pt(720, 300), pixels.Bounds().Size())

	_, pixels = redraw(t, pngOf(t, image.NewNRGBA(image.Rect(0, 0, 1, 800))))
	require.Equal(t, image.Pt(1, 400), pixels.Bounds().Size())
	require.Equal(t, color.NRGBA{}, pixels.At(0, 0))

	var small bytes.Buffer
	require.NoError(t, gif.Encode(&small, flag(20, 10), nil))
	_, pixels = redraw(t, small.Bytes())
	require.Equal(t, image.Pt(20, 10), pixels.Bounds().Size())
}

func TestAFileThatWouldUnpackPastTheLimitsIsRefusedByItsHeader(t *testing.T) {
	gifOf := func(width, height uint16) []byte {
		return append(binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16([]byte("GIF89a"), width), height), 0, 0, 0)
	}
	_, err := picture.Measure(gifOf(4000, 2000))
	require.NoError(t, err)
	for name, file := range map[string][]byte{
		"pixels": gifOf(4001, 2000),
		"side":   gifOf(8001, 1),
		"bytes":  append(photo(t, 1), make([]byte, picture.MaxBytes)...),
		"scans":  append(photo(t, 1), bytes.Repeat([]byte{0xff, 0xda}, 30)...),
		"script": []byte(`<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>`),
		"empty":  nil,
	} {
		_, err := picture.Measure(file)
		require.Equal(t, game.BadInput, game.CodeOf(err), name)
	}

	whole := pngOf(t, flag(64, 64))
	upload, err := picture.Measure(whole[:len(whole)-30])
	require.NoError(t, err)
	_, err = upload.Redraw()
	require.Equal(t, game.BadInput, game.CodeOf(err))
}

func FuzzAnyFileIsRedrawnOrRefused(f *testing.F) {
	var still bytes.Buffer
	require.NoError(f, gif.Encode(&still, flag(8, 8), nil))
	f.Add(still.Bytes())
	f.Add(pngOf(f, flag(8, 8)))
	f.Add(photo(f, 6))
	f.Fuzz(func(t *testing.T, file []byte) {
		upload, err := picture.Measure(file)
		if err == nil {
			_, err = upload.Redraw()
		}
		if err != nil {
			require.Equal(t, game.BadInput, game.CodeOf(err), err)
		}
	})
}
