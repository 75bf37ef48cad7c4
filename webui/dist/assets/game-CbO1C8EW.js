import{Bt as e,L as t,Mn as n,h as r,m,zt as a}from"./index--4E0bytG.js";var o=n(`fragment ScoredRoundFields on ScoredRound { round wentOut hands points totals }`),s=n(`subscription GameUpdated($id: ID!, $after: Int, $face: Face! = UP) {
    gameUpdated(id: $id, after: $after, face: $face) {
      sentAt
      game {
        ...GameFields
        rules { __typename ... on CrazyEightsRules {
          targetScore stackTwos handSize shortPack wildRank skipRank reverseRank debtRank
          noAnswers debtEndsTurn drawLimit mayKeep reshuffle lastCardCall
        } }
        hand { __typename ... on CrazyEightsHand { cards mustPlay misses answering } }
        ending { highlight { exhibit { __typename ... on CrazyEightsExhibit { cards } } } }
        board {
          __typename
          ... on CrazyEightsBoard { round top suit direction next owed payable stockCount refills scoredRounds { ...ScoredRoundFields } }
        }
      }
      events {
        ...EventFields
        ... on RoundDealt { round leader top cardCounts stockCount cards }
        ... on CardPlayed { seat card suit named called }
        ... on CardsDrawn { seat count cards debt penalty }
        ... on StockRefilled { stockCount }
        ... on DebtOwed { seat count }
        ... on PlayerSkipped { seat }
        ... on DirectionReversed { direction }
        ... on TurnPassed { seat drew }
        ... on RoundScored { scored: result { ...ScoredRoundFields } }
      }
    }
  }`,[r,m,o]),c=t,l=e=>e.replace(/[:!].*/,``);function u(t){let n=t.match(/:(.)/)?.[1];return{card:l(t),suit:n&&a(e(n)),called:t.endsWith(`!`)}}var d=(e,t)=>e.legalMoves.map(({notation:e})=>e).filter(e=>l(e)===t),f=e=>d(e,`draw`).length>0,p=e=>d(e,`pass`).length>0;function i(e,t){let n=e.findLast(e=>e.__typename===`RoundDealt`||(e.__typename===`CardPlayed`||e.__typename===`CardsDrawn`)&&e.seat===t);return n?.__typename===`RoundDealt`?void 0:n}export{d as a,c,p as i,i as n,u as o,f as r,s,l as t};