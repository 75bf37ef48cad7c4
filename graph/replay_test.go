package graph_test

import (
	"testing"

	"cardroom/domain/game"
)

func TestAReplayStepsThroughARecordWithAllHandsOpen(t *testing.T) {
	s := startOnSQLite(t)
	record := vars{"record": `{"format":1,"game":"crazy-eights","players":["Ann","Bo"],"options":{"targetScore":1},
		"deals":[{"hands":[["3C"],["9H"]],"top":"7D","stock":["KD","KC","KS"]}],"moves":["draw","KD","draw","KC","3C"]}`}
	s.answers(s.Client, `query($record:String){replay(record:$record){rigged over winners version progress{round version scores}
		steps(from:1,first:2){version turn move{seat notation} story open{...on CrazyEightsOpenTable{hands}}}}}`, record,
		`{"replay":{"rigged":true,"over":true,"winners":[0],"version":5,
		"progress":[{"round":0,"version":0,"scores":[0,0]},{"round":1,"version":5,"scores":[0,9]}],
		"steps":[
			{"version":1,"turn":0,"move":{"seat":0,"notation":"draw"},"story":["Ann draws the KD."],"open":{"hands":[["KD","3C"],["9H"]]}},
			{"version":2,"turn":1,"move":{"seat":0,"notation":"KD"},"story":["Ann plays the KD."],"open":{"hands":[["3C"],["9H"]]}}]}}`)

	s.refuses(s.Client, `query($record:String){replay(record:$record){review(seat:2){version}}}`, record, game.BadInput, "seats 0 to 1")
	s.refuses(s.Client, `query($record:String){replay(record:$record){steps(first:201){version}}}`, record, game.BadInput, "0 to 200")
	s.refuses(s.Client, `query($record:String){replay(record:$record){over}}`,
		vars{"record": `{"format":1,"game":"crazy-eights","players":["Ann","Bo"],"deals":[{"hands":[["3C"],["9H"]],"top":"7D","stock":["KD"]}],"moves":["3C"]}`},
		game.IllegalMove, "move 1")
}

func TestAReviewMarksAChoiceThatThrewTheGameAway(t *testing.T) {
	s := startOnSQLite(t)
	// Ann's card is the biggest and the slowest. It is her only one, and she chooses speed.
	record := vars{"record": `{"format":1,"game":"top-trumps","players":["Ann","Bo"],
		"deck":{"categories":[{"name":"size"},{"name":"speed"}],"cards":[{"name":"Whale","values":[9,1]},{"name":"Hare","values":[1,9]},{"name":"Fox","values":[2,8]}]},
		"deals":[{"hands":[[0],[1,2]],"leader":0}],"moves":["SPEED"]}`}
	s.answers(s.Client, `query($record:String){replay(record:$record){ann:review(seat:0){version played better{move}} bo:review(seat:1){version}}}`, record,
		`{"replay":{"ann":[{"version":0,"played":"speed","better":{"move":"size"}}],"bo":[]}}`)
}
