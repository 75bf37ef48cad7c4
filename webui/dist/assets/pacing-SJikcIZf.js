import{ft as e,o as t,s,zt as i}from"./index-C5xmmmb3.js";import{r}from"./live-CWoexRI1.js";var a=i(`fragment ScoredRoundFields on ScoredRound { round wentOut hands points totals }`),o=i(`subscription GameUpdated($id: ID!, $after: Int) {
    gameUpdated(id: $id, after: $after) {
      sentAt
      game {
        ...GameFields
        rules { __typename ... on CrazyEightsRules { targetScore stackTwos } }
        hand { __typename ... on CrazyEightsHand { cards mustPlay misses answering } }
        board {
          __typename
          ... on CrazyEightsBoard { round top suit direction next owed stockCount scoredRounds { ...ScoredRoundFields } }
        }
      }
      events {
        ...EventFields
        ... on RoundDealt { round leader top cardCounts stockCount cards }
        ... on CardPlayed { seat card suit }
        ... on CardsDrawn { seat count cards debt }
        ... on DebtOwed { seat count }
        ... on PlayerSkipped { seat }
        ... on DirectionReversed { direction }
        ... on TurnPassed { seat drew }
        ... on RoundScored { scored: result { ...ScoredRoundFields } }
      }
    }
  }`,[s,t,a]),n=r,c=e=>e.replace(/:.*/,``),l=(e,t)=>e.legalMoves.map(({notation:e})=>e).filter(e=>c(e)===t),u=e=>l(e,`draw`).length>0,d=new Set([`RoundDealt`,`CardPlayed`,`CardsDrawn`,`RoundScored`]),f=1300,p={advance:function(t,s,i,r){let{board:a,hand:o}=t,n=function(t,s,i){let{board:r,hand:a}=s,o=a?.cards??[],n=(e,t)=>s.seats.map(({index:s,cardCount:i})=>i+(s===e?t:0));switch(t.__typename){case`RoundDealt`:{let{round:r,top:a,stockCount:o}=t,n=i.board.scoredRounds.slice(0,r-1);return{board:{round:r,top:a,stockCount:o,scoredRounds:n,suit:e(a),direction:`LEFT`,owed:0},cards:t.cards,counts:t.cardCounts,scores:n.at(-1)?.totals??s.seats.map(()=>0)}}case`CardPlayed`:return{board:{top:t.card,suit:t.suit,owed:0},cards:o.filter(e=>e!==t.card),counts:n(t.seat,-1)};case`CardsDrawn`:return{board:{stockCount:r.stockCount-t.count,owed:0},cards:[...o,...t.cards],counts:n(t.seat,t.count)};case`DebtOwed`:return{board:{owed:t.count}};case`DirectionReversed`:return{board:{direction:t.direction}};case`RoundScored`:return{board:{scoredRounds:[...r.scoredRounds,t.scored]},scores:t.scored.totals};default:return{}}}(s,t,r),c=i.find(({__typename:e})=>d.has(e));return{...t,turn:c&&`seat`in c?c.seat:null,board:{...a,next:null,...n.board},hand:o&&{...o,cards:n.cards??o.cards,mustPlay:null,misses:0,answering:!1},seats:t.seats.map(e=>({...e,cardCount:n.counts?.[e.index]??e.cardCount,score:n.scores?.[e.index]??e.score}))}},moving:d,durations:{RoundDealt:f,CardPlayed:650,CardsDrawn:450,DebtOwed:700,PlayerSkipped:900,DirectionReversed:900,TurnPassed:450,RoundScored:1/0}};export{l as a,u as i,p as n,o,c as r,n as s,f as t};