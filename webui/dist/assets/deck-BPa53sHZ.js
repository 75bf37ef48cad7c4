import{Gr as e,ri as t}from"./index-B3btyqAz.js";import{C as n}from"./GamePage-BJrRYIS7.js";var r=e(`
  fragment DeckFields on Deck {
    title
    cover
    hasBuiltInArt
    cardCount
    categories { name title lowerWins range tieRate }
    cards { title text picture values labels strengths }
  }
`),i=e(`
  fragment OfferFields on SavedDeck { id origin deck { title cover cardCount categories { title } } }
`),a=e(`query Offers { decks { ...OfferFields } }`,[i]),o=e(`query SavedDeck($id: ID!) { deck(id: $id) { id origin deck { ...DeckFields } } }`,[r]);function s({deck:e,origin:r}){let i={BUILT_IN:t._({id:`mUs+Gr`}),SERVER:t._({id:`zjId9N`}),MINE:t._({id:`q48J96`}),SHARED:t._({id:`z/ZgK/`})};return`${n(e.cardCount)} · ${i[r]}`}var c=e=>`/d/${encodeURIComponent(e)}`;export{c as a,o as i,i as n,s as o,a as r,r as t};