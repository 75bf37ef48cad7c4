crazy-eights.terminal.scoring: "\tPunkte\tGesamt\tRestkarten"
crazy-eights.terminal.next:
  you: "Du bist dran: {card} liegt oben, {suit} ist gefragt, {count} im Stapel."
  other: "{player} ist dran: {card} liegt oben, {suit} ist gefragt, {count} im Stapel."
crazy-eights.terminal.turn:
  you: "Runde {round}: Du bist dran."
  other: "Runde {round}: {player} ist dran."
crazy-eights.terminal.goes.left: Es geht linksherum, weiter an {player:acc}.
crazy-eights.terminal.goes.right: Es geht rechtsherum, weiter an {player:acc}.
crazy-eights.terminal.points:
  one: "{count} Punkt"
  other: "{count} Punkte"
crazy-eights.terminal.top: "Oben liegt:\t{card}, {suit} ist gefragt"
crazy-eights.terminal.stock:
  one: "Stapel:\t{count} Karte"
  other: "Stapel:\t{count} Karten"
crazy-eights.terminal.owed: "Strafe:"
crazy-eights.terminal.debt:
  one: "{count} Karte für {player:acc}"
  other: "{count} Karten für {player:acc}"
crazy-eights.terminal.hand: "Deine Karten:"
crazy-eights.terminal.fitting: "Davon passen:"
crazy-eights.terminal.specials: "Sonderkarten:\t{ranks}"
crazy-eights.terminal.power.wild: "{rank} Farbwunsch"
crazy-eights.terminal.power.debt: "{rank} zwei ziehen"
crazy-eights.terminal.power.skip: "{rank} aussetzen"
crazy-eights.terminal.power.reverse: "{rank} Richtungswechsel"
crazy-eights.terminal.how-to-call: Für „Letzte Karte“ häng ein ! an deine vorletzte Karte, etwa {card}!
crazy-eights.terminal.name-suit:
  one: "Dein Zug: Wünsch dir mit {card} eine Farbe. Es geht nur {suits}."
  other: "Dein Zug: Wünsch dir mit {card} eine Farbe. Zur Wahl stehen {suits}."
crazy-eights.terminal.play-drawn: "Dein Zug: {card} passt, also leg die Karte (Enter)."
crazy-eights.terminal.type-drawn: "Dein Zug: {card} passt, also leg die Karte."
crazy-eights.terminal.play-or-keep: "Dein Zug: {card} passt. Leg die Karte, oder tippe passen, um sie zu behalten."
crazy-eights.terminal.draw-again: "Dein Zug: Das passt nicht, also noch mal ziehen (Enter)."
crazy-eights.terminal.finish-answer:
  one: "Dein Zug: Beende deinen Konter mit noch {count} Karte oder {rank:dat}."
  other: "Dein Zug: Beende deinen Konter mit noch {count} Karten oder {rank:dat}."
crazy-eights.terminal.answer-or-pay: "Dein Zug: Mit einer passenden Karte kontern oder die Strafkarten ({count}) ziehen."
crazy-eights.terminal.answer-or-end: "Dein Zug: Mit einer passenden Karte kontern oder {count} ziehen und den Zug beenden."
crazy-eights.terminal.stack-or-pay: "Dein Zug: Die Strafe mit {rank:dat} weitergeben oder die Strafkarten ({count}) ziehen."
crazy-eights.terminal.stack-or-end: "Dein Zug: Die Strafe mit {rank:dat} weitergeben oder {count} ziehen und den Zug beenden."
crazy-eights.terminal.pay:
  one: "Dein Zug: {count} Strafkarte ziehen (Enter)."
  other: "Dein Zug: {count} Strafkarten ziehen (Enter)."
crazy-eights.terminal.draw: "Dein Zug: Nichts passt, also ziehen (Enter)."
crazy-eights.terminal.play: "Dein Zug: Eine passende Karte legen."
crazy-eights.terminal.play-or-draw: "Dein Zug: Eine passende Karte legen oder ziehen."
crazy-eights.terminal.not-a-suit: "{text} ist keine Farbe: Tippe ihren Namen, ihren Buchstaben oder einen anderen Zug"
crazy-eights.terminal.typed.draw: ziehen zieh
crazy-eights.terminal.typed.pass: passen passe
crazy-eights.terminal.typed.S: Pik
crazy-eights.terminal.typed.H: Herz
crazy-eights.terminal.typed.D: Karo
crazy-eights.terminal.typed.C: Kreuz
crazy-eights.terminal.letters: "S, H, D, C\tPik, Herz, Karo, Kreuz\nJ, Q, K, 1\tBube, Dame, König, Ass"
crazy-eights.terminal.help: "{plain}, qs, AD\teine Karte legen: erst Wert, dann Farbe; 1 oder A ist das Ass\n{wild}:D\t{rank:acc} legen und eine Farbe wünschen; {wild} allein fragt nach\n{draw}\teine Karte ziehen oder alle Strafkarten nehmen\nEnter\tden einzigen möglichen Zug machen"
crazy-eights.terminal.help-keep: "{pass}\teine passende gezogene Karte behalten und den Zug beenden"
crazy-eights.terminal.help-call: "{plain}!, {wild}:D!\tdie vorletzte Karte legen und „Letzte Karte“ sagen"
