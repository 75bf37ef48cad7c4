import{o,s as t,zt as n}from"./index-C5xmmmb3.js";import{r}from"./live-CWoexRI1.js";var i=n(`
  fragment TrumpsRoundFields on TrumpsRound {
    number chooser category winner cardCounts communalCount
    shown { seat card { name labels strengths } }
  }
`),a=n(`subscription GameUpdated($id: ID!, $after: Int) {
    gameUpdated(id: $id, after: $after) {
      sentAt
      game {
        ...GameFields
        rules { __typename ... on TopTrumpsRules { winnerChooses roundLimit deck { name } } }
        hand { __typename ... on TopTrumpsHand { topCard { name labels strengths } } }
        board {
          __typename
          ... on TopTrumpsBoard { round communalCount categories { name lowerWins } lastRound { ...TrumpsRoundFields } }
        }
      }
      events {
        ...EventFields
        ... on CardsDealt { cardCounts leader }
        ... on RoundPlayed { played: result { ...TrumpsRoundFields } }
      }
    }
  }`,[t,o,i]),e=r;export{e as n,a as t};