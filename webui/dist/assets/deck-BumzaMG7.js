import{Mn as e,Vn as t}from"./index--4E0bytG.js";import{n}from"./words-B4Q339RN.js";var r=e(`
  fragment DeckFields on Deck {
    name
    cover
    hasBuiltInArt
    cardCount
    categories { name lowerWins min max tieRate }
    cards { name text picture values labels strengths }
  }
`),i=e(`
  fragment OfferFields on SavedDeck { id origin deck { name cover cardCount categories { name } } }
`),a=e(`query Offers { decks { ...OfferFields } }`,[i]),o=e(`query SavedDeck($id: ID!) { deck(id: $id) { id origin deck { ...DeckFields } } }`,[r]);function s({deck:e,origin:r}){let i={BUILT_IN:t._({id:`mUs+Gr`}),SERVER:t._({id:`zjId9N`}),MINE:t._({id:`q48J96`}),SHARED:t._({id:`z/ZgK/`})};return`${n(e.cardCount)} · ${i[r]}`}var c=e=>`/d/${encodeURIComponent(e)}`;export{c as a,o as i,i as n,s as o,a as r,r as t};