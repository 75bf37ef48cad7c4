import{L as e,Mn as t,h as n,m as r}from"./index--4E0bytG.js";var i=t(`
  fragment TrumpsRoundFields on TrumpsRound {
    number chooser category winner cardCounts communalCount
    turns { lap laps next }
    shown { seat card { name values labels strengths } }
  }
`),a=t(`subscription GameUpdated($id: ID!, $after: Int, $face: Face! = UP) {
    gameUpdated(id: $id, after: $after, face: $face) {
      sentAt
      game {
        ...GameFields
        rules { __typename ... on TopTrumpsRules { winnerChooses roundLimit turnsEach deck { name } } }
        hand { __typename ... on TopTrumpsHand { topCard { name values labels strengths } } }
        ending { highlight { exhibit { __typename ... on TopTrumpsExhibit { card { name values } category value } } } }
        board {
          __typename
          ... on TopTrumpsBoard {
            round communalCount
            categories { name lowerWins }
            turns { lap laps next }
            lastRound { ...TrumpsRoundFields }
          }
        }
      }
      events {
        ...EventFields
        ... on CardsDealt { cardCounts leader }
        ... on RoundPlayed { played: result { ...TrumpsRoundFields } }
      }
    }
  }`,[n,r,i]),o=e;export{o as n,a as t};