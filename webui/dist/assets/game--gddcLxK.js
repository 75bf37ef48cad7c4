import{B as e,Hn as t,Lr as n,Vn as r,_,g,h,m,v}from"./index-DdPf3lWB.js";var l=n(`fragment ScoredRoundFields on ScoredRound { round wentOut hands points totals }`),u=n(`subscription GameUpdated($id: ID!, $after: Int, $face: Face! = UP) {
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
  }`,[_,v,h,g,m,l]);function d(e,t){return t.__typename===`RoundScored`?{...e,board:{...e.board,scoredRounds:[...e.board.scoredRounds,t.scored]}}:e}var f=e,p=e=>e.replace(/[:!].*/,``);function s(e){let n=e.match(/:(.)/)?.[1];return{card:p(e),suit:n&&r(t(n)),called:e.endsWith(`!`)}}var o=(e,t)=>e.legalMoves.map(({notation:e})=>e).filter(e=>p(e)===t),a=e=>o(e,`draw`).length>0,i=e=>o(e,`pass`).length>0;function c(e,t){let n=e.findLast(e=>e.__typename===`RoundDealt`||(e.__typename===`CardPlayed`||e.__typename===`CardsDrawn`)&&e.seat===t);return n?.__typename===`RoundDealt`?void 0:n}export{i as a,u as c,a as i,f as l,d as n,o,c as r,s,p as t};