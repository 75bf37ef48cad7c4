package game

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"strconv"
)

// This file is the construction of docs/shuffle.md. Stored games and other
// people's checkers depend on every byte of it.

// A Seed is the server's secret share of a shuffle: 32 random bytes in hex.
type Seed string

// NewSeed draws a seed.
func NewSeed() Seed {
	var seed [32]byte
	rand.Read(seed[:])
	return Seed(hex.EncodeToString(seed[:]))
}

// Commit binds a seed to the rules that it will be dealt under.
func (e Engine) Commit(seed Seed, rules Rules) string {
	sum := digest(append([]string{"cardroom commitment 1", string(seed), string(e.Kind)}, e.Options.bound(rules)...))
	return hex.EncodeToString(sum[:])
}

// A Shuffle decides every deal of one game.
type Shuffle struct {
	Seed Seed `json:"seed,omitempty"`
	// Entropy is each seat's share, "" where it gave none.
	Entropy []string `json:"entropy,omitempty"`
}

// Dice returns the randomness of one deal, counting from 1.
func (s Shuffle) Dice(deal int) *Dice {
	key := digest(append([]string{"cardroom deal 1", string(s.Seed), strconv.Itoa(deal)}, s.Entropy...))
	return &Dice{key: key}
}

// RefillDice returns the randomness of one of a deal's reshuffles. Both count from 1.
func (s Shuffle) RefillDice(deal, refill int) *Dice {
	key := digest(append([]string{"cardroom refill 1", string(s.Seed), strconv.Itoa(deal), strconv.Itoa(refill)}, s.Entropy...))
	return &Dice{key: key}
}

// digest hashes fields, each after its length, so that no two lists collide.
func digest(fields []string) [sha256.Size]byte {
	var message []byte
	for _, field := range fields {
		message = append(binary.BigEndian.AppendUint32(message, uint32(len(field))), field...)
	}
	return sha256.Sum256(message)
}

// Dice are a stream of 32-bit words: SHA-256 of a key and a counter.
type Dice struct {
	key    [sha256.Size]byte
	blocks uint32
	block  [sha256.Size]byte
	unread []byte
}

func (d *Dice) word() uint32 {
	if len(d.unread) == 0 {
		d.block = sha256.Sum256(binary.BigEndian.AppendUint32(d.key[:], d.blocks))
		d.unread = d.block[:]
		d.blocks++
	}
	word := binary.BigEndian.Uint32(d.unread)
	d.unread = d.unread[4:]
	return word
}

// Below returns a number from 0 to n-1. It discards the words past the last
// whole multiple of n, which would favour low numbers.
func (d *Dice) Below(n int) int {
	const words = 1 << 32
	for {
		if word := uint64(d.word()); word < words-words%uint64(n) {
			return int(word % uint64(n))
		}
	}
}

// Order returns the numbers from 0 to n-1 after a Fisher–Yates shuffle.
func (d *Dice) Order(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	for i := n - 1; i > 0; i-- {
		j := d.Below(i + 1)
		order[i], order[j] = order[j], order[i]
	}
	return order
}
