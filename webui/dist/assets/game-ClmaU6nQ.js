import{Gr as e,H as t,_ as n,g as r,h as i,v as a,y as o}from"./index-B3btyqAz.js";var s=e(`
  fragment TrumpsRoundFields on TrumpsRound {
    number chooser category winner cardCounts communalCount
    turns { lap laps next }
    shown { seat label card { title values } }
  }
`),c=e(`fragment FaceFields on TrumpsCard { title values labels strengths }`),l=e(`subscription GameUpdated($id: ID!, $after: Int, $face: Face! = UP) {
    gameUpdated(id: $id, after: $after, face: $face) {
      sentAt
      setup {
        ...SetupFields
        rules { __typename ... on TopTrumpsRules {
          winnerChooses roundLimit turnsEach deck { title categories { name title lowerWins } }
        } }
      }
      table {
        ...TableFields
        ending { highlight { exhibit { __typename ... on TopTrumpsExhibit { card { title values } categoryTitle value } } } }
        hand { ... on TopTrumpsHand { topCard { ...FaceFields } } }
        board { __typename ... on TopTrumpsBoard { lastRound { ...TrumpsRoundFields } } }
      }
      own { ...OwnFields }
      game { ...PlayFields board { ... on TopTrumpsBoard { round communalCount turns { lap laps next } } } }
      events {
        ...EventFields
        parts { text }
        ... on CardsDealt { cardCounts leader topCard { ...FaceFields } }
        ... on RoundPlayed { played: result { ...TrumpsRoundFields } topCard { ...FaceFields } }
      }
    }
  }`,[a,o,r,n,i,s,c]);function u(e,t){if(t.__typename!==`RoundPlayed`)return e;let{board:n,hand:r}=e;return{...e,board:{...n,lastRound:t.played},hand:r&&{...r,topCard:t.topCard}}}var d=t;export{l as n,d as r,u as t};