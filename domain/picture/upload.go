package picture

import (
	"bytes"
	"image"
	_ "image/gif" // These register their formats.
	"image/jpeg"
	"image/png"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // So does this.

	"cardroom/domain/game"
)

const (
	// MaxBytes and MaxPixels are of one upload. The app shrinks a photo to far less before it sends it.
	MaxBytes  = 2 << 20
	MaxPixels = 8_000_000
	maxSide   = 8000
	// A progressive JPEG has about ten scans, and each costs a pass over every pixel.
	mostScans = 30

	// These are the longest sides kept. A photo prints sharply at a card's width, and
	// a picture with clear parts, which JPEG cannot hold, takes far more bytes a pixel.
	photoSide, cutOutSide = 720, 400
	quality               = 80
)

var errUnreadable = game.Refuse(game.BadInput, "picture.unreadable")

// An Upload is a user's file whose size is within the limits. It has not been unpacked.
type Upload struct {
	file   []byte
	format string
	Pixels int
}

// Measure reads no more of a file than its header.
func Measure(file []byte) (Upload, error) {
	if len(file) > MaxBytes {
		return Upload{}, game.Refuse(game.BadInput, "picture.too-many-bytes", "megabytes", MaxBytes>>20)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(file))
	const startOfScan = "\xff\xda"
	switch {
	case err != nil, size.Width < 1, size.Height < 1, format == "jpeg" && bytes.Count(file, []byte(startOfScan)) > mostScans:
		return Upload{}, errUnreadable
	case max(size.Width, size.Height) > maxSide, size.Width*size.Height > MaxPixels:
		return Upload{}, game.Refuse(game.BadInput, "picture.too-many-pixels", "width", size.Width, "height", size.Height, "millions", MaxPixels/1_000_000, "side", maxSide)
	}
	return Upload{file: file, format: format, Pixels: size.Width * size.Height}, nil
}

// Redraw unpacks an upload, shrinks it, turns it the right way up, and encodes it anew.
func (u Upload) Redraw() (Picture, error) {
	sent, _, err := image.Decode(bytes.NewReader(u.file))
	if err != nil || sent.Bounds().Empty() {
		return Picture{}, errUnreadable
	}
	var file bytes.Buffer
	if photo := shrink(sent, photoSide); photo.Opaque() {
		err = jpeg.Encode(&file, upright(photo, u.orientation()), &jpeg.Options{Quality: quality})
		return Of("image/jpeg", file.Bytes()), err
	}
	err = png.Encode(&file, upright(shrink(sent, cutOutSide), u.orientation()))
	return Of("image/png", file.Bytes()), err
}

func shrink(from image.Image, side int) *image.RGBA {
	size := from.Bounds().Size()
	if longest := max(size.X, size.Y); longest > side {
		size = image.Pt(max(1, size.X*side/longest), max(1, size.Y*side/longest))
	}
	to := image.NewRGBA(image.Rectangle{Max: size})
	draw.BiLinear.Scale(to, to.Bounds(), from, from.Bounds(), draw.Src, nil)
	return to
}

// orientation is Exif's, by which a camera says how it was held.
func (u Upload) orientation() (orientation uint16) {
	if u.format != "jpeg" {
		return 0
	}
	// A photo whose notes are damaged is still a photo.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(u.file), ImageFormat: imagemeta.JPEG, Sources: imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if tag.Tag == "Orientation" {
				orientation, _ = tag.Value.(uint16)
			}
			return nil
		},
	})
	return orientation
}

// turns has what each orientation does to a pixel's place, in this order.
var turns = map[uint16]struct{ mirror, flip, transpose bool }{
	2: {mirror: true}, 3: {mirror: true, flip: true}, 4: {flip: true},
	5: {transpose: true}, 6: {flip: true, transpose: true}, 7: {true, true, true}, 8: {mirror: true, transpose: true},
}

func upright(from *image.RGBA, orientation uint16) *image.RGBA {
	turn, turned := turns[orientation]
	if !turned {
		return from
	}
	width, height := from.Rect.Dx(), from.Rect.Dy()
	to := image.NewRGBA(from.Rect)
	if turn.transpose {
		to = image.NewRGBA(image.Rect(0, 0, height, width))
	}
	for i := range width * height {
		x, y := i%width, i/width
		pixel := from.RGBAAt(x, y)
		if turn.mirror {
			x = width - 1 - x
		}
		if turn.flip {
			y = height - 1 - y
		}
		if turn.transpose {
			x, y = y, x
		}
		to.SetRGBA(x, y, pixel)
	}
	return to
}
