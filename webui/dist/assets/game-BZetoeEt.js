import{Gr as e,H as t,Jn as n,Kn as r,_,g,h,v,y as c}from"./index-B3btyqAz.js";var l=e(`fragment ScoredRoundFields on ScoredRound { round wentOut hands points totals }`),u=e(`subscription GameUpdated($id: ID!, $after: Int, $face: Face! = UP) {
    gameUpdated(id: $id, after: $after, face: $face) {
      sentAt
      setup {
        ...SetupFields
        rules { __typename ... on CrazyEightsRules {
          targetScore stackTwos handSize shortPack wildRank skipRank reverseRank debtRank
          noAnswers debtEndsTurn drawLimit mayKeep reshuffle lastCardCall
        } }
      }
      table {
        ...TableFields
        ending { highlight { exhibit { __typename ... on CrazyEightsExhibit { cards } } } }
        board { __typename ... on CrazyEightsBoard { scoredRounds { ...ScoredRoundFields } } }
      }
      own { ...OwnFields hand { ... on CrazyEightsHand { cards mustPlay misses answering } } }
      game {
        ...PlayFields
        board { ... on CrazyEightsBoard { round top suit direction next owed payable stockCount refills } }
      }
      events {
        ...EventFields
        parts { text card }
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
  }`,[v,c,g,_,h,l]);function d(e,t){return t.__typename===`RoundScored`?{...e,board:{...e.board,scoredRounds:[...e.board.scoredRounds,t.scored]}}:e}var f=t,p=e=>e.replace(/[:!].*/,``);function m(e){let t=e.match(/:(.)/)?.[1];return{card:p(e),suit:t&&r(n(t)),called:e.endsWith(`!`)}}var o=(e,t)=>e.legalMoves.map(({notation:e})=>e).filter(e=>p(e)===t),a=e=>o(e,`draw`).length>0,i=e=>o(e,`pass`).length>0;function s(e,t){let n=e.findLast(e=>e.__typename===`RoundDealt`||(e.__typename===`CardPlayed`||e.__typename===`CardsDrawn`)&&e.seat===t);return n?.__typename===`RoundDealt`?void 0:n}export{i as a,u as c,a as i,f as l,d as n,o,s as r,m as s,p as t};