import{Jr as e,Lr as t}from"./index-DdPf3lWB.js";import{S as n}from"./GamePage-DbPdDUIA.js";var r=t(`
  fragment DeckFields on Deck {
    name
    cover
    hasBuiltInArt
    cardCount
    categories { name lowerWins min max tieRate }
    cards { name text picture values labels strengths }
  }
`),i=t(`
  fragment OfferFields on SavedDeck { id origin deck { name cover cardCount categories { name } } }
`),a=t(`query Offers { decks { ...OfferFields } }`,[i]),o=t(`query SavedDeck($id: ID!) { deck(id: $id) { id origin deck { ...DeckFields } } }`,[r]);function s({deck:t,origin:r}){let i={BUILT_IN:e._({id:`mUs+Gr`}),SERVER:e._({id:`zjId9N`}),MINE:e._({id:`q48J96`}),SHARED:e._({id:`z/ZgK/`})};return`${n(t.cardCount)} · ${i[r]}`}var c=e=>`/d/${encodeURIComponent(e)}`;export{c as a,o as i,i as n,s as o,a as r,r as t};