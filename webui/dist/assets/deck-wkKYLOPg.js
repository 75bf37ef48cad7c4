import{zt as e}from"./index-nQ0OhfOb.js";var t=e(`
  fragment DeckFields on Deck {
    name
    cardCount
    categories { name lowerWins min max tieRate }
    cards { name values labels strengths }
  }
`),n=e(`
  fragment OfferFields on SavedDeck { id origin deck { name cardCount categories { name } } }
`),r=e(`query Offers { decks { ...OfferFields } }`,[n]),i=e(`query SavedDeck($id: ID!) { deck(id: $id) { id origin deck { ...DeckFields } } }`,[t]),a={BUILT_IN:`Built in`,SERVER:`From this server`,MINE:`Yours`,SHARED:`Shared with you`},o=e=>`/d/${encodeURIComponent(e)}`;export{o as a,i,n,a as o,r,t};