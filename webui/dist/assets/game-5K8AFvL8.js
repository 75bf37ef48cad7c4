import{B as e,Lr as t,_ as n,g as r,h as i,m as a,v as o}from"./index-DdPf3lWB.js";var s=t(`
  fragment TrumpsRoundFields on TrumpsRound {
    number chooser category winner cardCounts communalCount
    turns { lap laps next }
    shown { seat label card { name values } }
  }
`),c=t(`fragment FaceFields on TrumpsCard { name values labels strengths }`),l=t(`subscription GameUpdated($id: ID!, $after: Int, $face: Face! = UP) {
    gameUpdated(id: $id, after: $after, face: $face) {
      sentAt
      setup {
        ...SetupFields
        rules { __typename ... on TopTrumpsRules {
          winnerChooses roundLimit turnsEach deck { name categories { name lowerWins } }
        } }
      }
      table {
        ...TableFields
        ending { highlight { exhibit { __typename ... on TopTrumpsExhibit { card { name values } category value } } } }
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
  }`,[n,o,i,r,a,s,c]);function u(e,t){if(t.__typename!==`RoundPlayed`)return e;let{board:n,hand:r}=e;return{...e,board:{...n,lastRound:t.played},hand:r&&{...r,topCard:t.topCard}}}var d=e;export{l as n,d as r,u as t};