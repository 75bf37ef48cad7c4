// Notices prints the licences of all that is in the program, as built for one platform.
//
//	go run ./packaging/notices linux amd64
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
)

// A notice is one licence, or a credit that a licence asks for.
type notice struct{ title, text string }

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: notices OS ARCH")
	}
	ofGo, err := goNotices(".", os.Args[1], os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	ofApp, err := appNotices(os.DirFS("webui"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Cardroom contains the work of others, under the terms below.\nEach Go module is unchanged, and its name is the address of its source.")
	rule := strings.Repeat("=", 78)
	for _, n := range slices.Concat([]notice{artwork}, ofApp, ofGo) {
		fmt.Printf("\n%s\n%s\n%s\n\n%s\n", rule, n.title, rule, strings.Trim(n.text, "\r\n"))
	}
}
