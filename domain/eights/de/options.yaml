crazy-eights.preset.cardroom: Cardroom
crazy-eights.preset.cardroom.description: Achten sind Wunschkarten, Damen lassen aussetzen, Asse wechseln die Richtung, Zweien kosten zwei Karten.
crazy-eights.preset.plain: Einfach
crazy-eights.preset.plain.description: Achten sind Wunschkarten, sonst gibt es keine Sonderkarten. Zieh, bis eine Karte passt.
crazy-eights.preset.switch: Switch
crazy-eights.preset.switch.description: Je sieben Karten. Asse sind Wunschkarten, Zweien addieren sich, und die letzte Karte wird angesagt.
crazy-eights.preset.mau-mau: Mau-Mau
crazy-eights.preset.mau-mau.description: "32 Karten, für bis zu fünf. Buben sind Wunschkarten, Siebenen addieren sich, und die letzte Karte wird angesagt."
crazy-eights.targetScore.label: Länge
crazy-eights.targetScore.noun: die Punktegrenze
crazy-eights.targetScore.help: Bei dieser Punktzahl endet das Spiel.
crazy-eights.targetScore.choice:
  =1: Eine Runde
  other: Bis {count}
crazy-eights.targetScore.meaning:
  =1: Wer nach einer Runde die wenigsten Punkte hat, gewinnt.
  other: Das Spiel endet, wenn jemand {count} Punkte hat. Wer die wenigsten hat, gewinnt.
crazy-eights.targetScore.summary:
  =1: Eine Runde
  other: Bis {count} Punkte
crazy-eights.handSize.label: Handkarten
crazy-eights.handSize.noun: die Zahl der Handkarten
crazy-eights.handSize.help: So viele Karten bekommen alle am Anfang.
crazy-eights.handSize.choice: "{count}"
crazy-eights.handSize.meaning: Alle bekommen {count} Karten.
crazy-eights.handSize.summary:
  =5: ""
  other: Je {count} Karten
crazy-eights.shortPack.label: Skatblatt
crazy-eights.shortPack.help: "Mit 32 Karten spielen: Sieben bis König und das Ass."
crazy-eights.shortPack.summary:
  =false: ""
  other: "32 Karten"
crazy-eights.wildRank.label: Wunschkarten
crazy-eights.wildRank.noun: die Wunschkarte
crazy-eights.wildRank.help: Dieser Wert passt immer, bestimmt die nächste Farbe und zählt 50.
crazy-eights.wildRank.choice: "{count}"
crazy-eights.wildRank.meaning: "{count} passen immer, bestimmen die nächste Farbe und zählen 50."
crazy-eights.wildRank.summary:
  =8: ""
  other: "{count} sind Wunschkarten"
crazy-eights.skipRank.label: Aussetzen
crazy-eights.skipRank.noun: die Aussetzkarte
crazy-eights.skipRank.help: Bei diesem Wert setzt die nächste Person aus.
crazy-eights.skipRank.choice: "{count}"
crazy-eights.skipRank.meaning:
  "=": Keine Karte lässt jemanden aussetzen.
  other: "{count} lassen die nächste Person aussetzen."
crazy-eights.skipRank.summary:
  =Q: ""
  "=": Kein Aussetzen
  other: "{count} lassen aussetzen"
crazy-eights.reverseRank.label: Richtungswechsel
crazy-eights.reverseRank.noun: die Richtungskarte
crazy-eights.reverseRank.help: Dieser Wert wechselt die Spielrichtung.
crazy-eights.reverseRank.choice: "{count}"
crazy-eights.reverseRank.meaning:
  "=": Es geht immer linksherum.
  other: "{count} wechseln die Spielrichtung."
crazy-eights.reverseRank.summary:
  =1: ""
  "=": Kein Richtungswechsel
  other: "{count} wechseln die Richtung"
crazy-eights.debtRank.label: Zwei ziehen
crazy-eights.debtRank.noun: die Zieh-zwei-Karte
crazy-eights.debtRank.help: Bei diesem Wert bekommt die nächste Person zwei Strafkarten.
crazy-eights.debtRank.choice: "{count}"
crazy-eights.debtRank.meaning:
  "=": Keine Karte bringt Strafkarten.
  other: "{count} bringen zwei Strafkarten für die nächste Person."
crazy-eights.debtRank.summary:
  =2: ""
  "=": Kein Zwei-Ziehen
  other: "{count} kosten zwei Karten"
crazy-eights.stackTwos.label: Strafen addieren
crazy-eights.stackTwos.help: Nur eine Zieh-zwei-Karte kontert eine Strafe, und jede gibt sie mit zwei Karten mehr weiter.
crazy-eights.stackTwos.summary:
  =false: ""
  other: "{count} addieren sich"
crazy-eights.noAnswers.label: Kein Kontern
crazy-eights.noAnswers.help: Strafkarten muss man nehmen, und es sind immer zwei.
crazy-eights.noAnswers.summary:
  =false: ""
  other: Kein Kontern
crazy-eights.debtEndsTurn.label: Strafe beendet den Zug
crazy-eights.debtEndsTurn.help: Wer die Strafkarten nimmt, legt in diesem Zug nichts.
crazy-eights.debtEndsTurn.summary:
  =false: ""
  other: Strafe beendet den Zug
crazy-eights.drawLimit.label: Ziehen pro Zug
crazy-eights.drawLimit.noun: die Grenze beim Ziehen
crazy-eights.drawLimit.help: "Nach so vielen gezogenen Karten, die nicht passen, endet der Zug. 0 heißt: ohne Grenze."
crazy-eights.drawLimit.choice:
  =0: Beliebig
  other: "{count}"
crazy-eights.drawLimit.meaning:
  =0: Zieh, bis eine Karte passt.
  one: Passt die gezogene Karte nicht, endet dein Zug.
  other: Dein Zug endet nach {count} gezogenen Karten, die nicht passen.
crazy-eights.drawLimit.summary:
  =3: ""
  =0: Ziehen, bis es passt
  one: "{count} Karte ziehen"
  other: Bis zu {count} ziehen
crazy-eights.mayKeep.label: Gezogene Karte behalten
crazy-eights.mayKeep.help: Eine gezogene Karte, die passt, muss nicht gelegt werden.
crazy-eights.mayKeep.summary:
  =false: ""
  other: Gezogenes darf man behalten
crazy-eights.reshuffle.label: Neu mischen
crazy-eights.reshuffle.help: Ist der Stapel leer, wird aus der Ablage ein neuer.
crazy-eights.reshuffle.summary:
  =false: ""
  other: Ablage wird neu gemischt
crazy-eights.lastCardCall.label: Letzte Karte ansagen
crazy-eights.lastCardCall.help: Wer die vorletzte Karte legt, muss es ansagen oder zwei Karten nehmen.
crazy-eights.lastCardCall.summary:
  =false: ""
  other: Letzte Karte ansagen
crazy-eights.rank-not-in-pack: "{option} kann nicht {rank} sein, denn das Skatblatt hat nur Sieben bis König und das Ass"
crazy-eights.ranks-coincide: "{option} und {other} müssen verschieden sein, aber beide sind {rank}"
crazy-eights.pack-too-small: ein Blatt mit {pack} Karten reicht bei je {hand} Karten für höchstens {most} Personen, nicht für {seats}
crazy-eights.rule.short-pack: "Das Blatt hat 32 Karten: Sieben bis König und das Ass."
crazy-eights.rule.aim: "Werde deine {count} Karten zuerst los: Bist du dran, leg denselben Wert oder dieselbe Farbe wie die oberste Karte, oder zieh."
crazy-eights.rule.draw:
  =0: Wenn du ziehst, dann so lange, bis eine Karte passt. Die legst du.
  one: Wenn du ziehst, nimm {count} Karte und leg sie, falls sie passt.
  other: Wenn du ziehst, nimm bis zu {count} Karten und leg die erste, die passt.
crazy-eights.rule.draw-or-keep:
  =0: Wenn du ziehst, dann so lange, bis eine Karte passt. Leg sie oder behalte sie.
  one: Wenn du ziehst, nimm {count} Karte. Passt sie, darfst du sie legen.
  other: Wenn du ziehst, nimm bis zu {count} Karten, bis eine passt. Leg sie oder behalte sie.
crazy-eights.rule.wild: "{ranks} sind Wunschkarten: Leg sie auf jede Karte und wünsch dir eine Farbe."
crazy-eights.rule.skip: "{ranks} lassen die nächste Person aussetzen."
crazy-eights.rule.reverse: "{ranks} wechseln die Spielrichtung."
crazy-eights.rule.debt: "{ranks} lassen die nächste Person zwei Strafkarten nehmen, bevor sie legt."
crazy-eights.rule.debt-ends-turn: "{ranks} lassen die nächste Person zwei Strafkarten nehmen und aussetzen."
crazy-eights.rule.stack: Diese Person darf stattdessen {rank:acc} legen und gibt die Strafe so mit zwei Karten mehr weiter.
crazy-eights.rule.answer: "Diese Person darf stattdessen kontern: mit so vielen Karten, wie sie nehmen müsste, oder mit {rank:dat}. Damit drohen der nächsten Person vier."
crazy-eights.rule.call: Sag „Letzte Karte“, wenn du die vorletzte legst, sonst nimmst du zwei.
crazy-eights.rule.reshuffle: Ist der Stapel leer, wird die Ablage zu einem neuen gemischt.
crazy-eights.rule.score:
  =1: "Karten, die du am Ende noch hast, zählen gegen dich: {rank} 50, eine Bildkarte 10, alle anderen ihre Zahl."
  other: "Karten, die du am Ende noch hast, zählen gegen dich: {rank} 50, sonst eine Bildkarte 10, ein Ass 1 und alle anderen ihre Zahl."
crazy-eights.rule.target:
  =1: Wer nach einer Runde die wenigsten Punkte hat, gewinnt.
  other: Sobald jemand {count} Punkte hat, gewinnt, wer die wenigsten hat.
