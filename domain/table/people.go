package table

import (
	"slices"

	"cardroom/domain/guest"
)

// A Person is a guest as one table knows them. No client is shown one.
type Person struct {
	Guest         guest.ID
	Name, Speaker string
}

// People lists the guests who have a seat, are kept one, or had one.
func (s *Shared) People() (people []Person) {
	add := func(p Person) {
		if p.Guest != guest.Nobody && !slices.ContainsFunc(people, func(known Person) bool { return known.Guest == p.Guest }) {
			people = append(people, p)
		}
	}
	for _, p := range slices.Concat(s.of.players, s.of.kept) {
		add(Person{p.Guest, p.name, p.speaker})
	}
	for _, d := range s.of.departed {
		add(Person{d.guest, d.name, d.speaker})
	}
	return people
}

// Speaker returns the person whom a speaker stands for.
func (s *Shared) Speaker(speaker string) (Person, bool) {
	return first(s.People(), func(p Person) bool { return p.Speaker == speaker && speaker != "" })
}

// Chat is all of it, oldest first.
func (s *Shared) Chat() []ChatLine { return slices.Clip(s.of.chat) }

// Line returns the message that a revision brought.
func (s *Shared) Line(revision int) (ChatLine, bool) {
	return first(s.of.chat, func(line ChatLine) bool { return line.Revision == revision })
}

func first[T any](list []T, is func(T) bool) (found T, _ bool) {
	if i := slices.IndexFunc(list, is); i >= 0 {
		return list[i], true
	}
	return found, false
}
