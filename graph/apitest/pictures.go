package apitest

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"strings"
)

// AddNoise adds a picture that is like no other, and returns its id.
func (c Client) AddNoise(ctx context.Context) (id string, err error) {
	noise := image.NewGray(image.Rect(0, 0, 32, 32))
	for i := range noise.Pix {
		noise.Pix[i] = byte(rand.N(256))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, noise); err != nil {
		return "", err
	}
	err = c.Do(ctx, `mutation($file:String!){addPicture(base64:$file)}`, Vars{"file": base64.StdEncoding.EncodeToString(file.Bytes())}, &id)
	return id, err
}

// Illustrated is the file of a deck of four cards, which all have one text and one picture.
func Illustrated(name, text, picture string) string {
	var file strings.Builder
	fmt.Fprintf(&file, "Title: %s\nName,Size,Card text,Card picture\n", name)
	for size, card := range []string{"Ant", "Bee", "Cat", "Dog"} {
		fmt.Fprintf(&file, "%s,%d,%s,%s\n", card, 10*size+5, text, picture)
	}
	return file.String()
}
