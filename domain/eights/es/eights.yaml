crazy-eights.title: Ocho Loco

crazy-eights.round-dealt:
  you: Se reparte la ronda {round}, con {card} boca arriba. Empiezas tú.
  other: Se reparte la ronda {round}, con {card} boca arriba. Empieza {player}.
crazy-eights.card-played:
  you: Juegas {card}.
  other: "{player} juega {card}."
crazy-eights.card-played-and-called:
  you: Juegas {card} y dices «última carta».
  other: "{player} juega {card} y dice «última carta»."
crazy-eights.wild-played-and-called:
  you: Juegas {card}, pides {suit} y dices «última carta».
  other: "{player} juega {card}, pide {suit} y dice «última carta»."
crazy-eights.wild-played:
  you: Juegas {card} y pides {suit}.
  other: "{player} juega {card} y pide {suit}."
crazy-eights.card-drawn:
  you: Robas una carta.
  other: "{player} roba una carta."
crazy-eights.known-card-drawn:
  you: Robas {cards}.
  other: "{player} roba {cards}."
crazy-eights.debt-taken:
  you-one: Te llevas {count} carta.
  you: Te llevas {count} cartas.
  one: "{player} se lleva {count} carta."
  other: "{player} se lleva {count} cartas."
crazy-eights.known-debt-taken:
  you: Te llevas {cards}.
  other: "{player} se lleva {cards}."
crazy-eights.penalty-taken:
  you-one: No dijiste «última carta» y te llevas {count} carta.
  you: No dijiste «última carta» y te llevas {count} cartas.
  one: "{player} no dijo «última carta» y se lleva {count} carta."
  other: "{player} no dijo «última carta» y se lleva {count} cartas."
crazy-eights.known-penalty-taken:
  you: No dijiste «última carta» y te llevas {cards}.
  other: "{player} no dijo «última carta» y se lleva {cards}."
crazy-eights.refilled:
  one: Se barajan los descartes y forman un mazo nuevo de {count} carta.
  other: Se barajan los descartes y forman un mazo nuevo de {count} cartas.
crazy-eights.refilled-last:
  one: Se barajan los descartes, por última vez en esta ronda, y forman un mazo nuevo de {count} carta.
  other: Se barajan los descartes, por última vez en esta ronda, y forman un mazo nuevo de {count} cartas.
crazy-eights.refilled-unrigged:
  one: El reparto preparado no lista las cartas que se jugaron, así que se barajan los descartes y forman un mazo nuevo de {count} carta.
  other: El reparto preparado no lista las cartas que se jugaron, así que se barajan los descartes y forman un mazo nuevo de {count} cartas.
crazy-eights.debt-owed:
  you: Debes {count} cartas.
  other: "{player} debe {count} cartas."
crazy-eights.skipped:
  you: "{rank:inicio} te deja sin turno."
  other: "{rank:inicio} deja sin turno a {player}."
crazy-eights.reversed-left: "{rank:inicio} cambia el sentido: ahora se juega hacia la izquierda."
crazy-eights.reversed-right: "{rank:inicio} cambia el sentido: ahora se juega hacia la derecha."
crazy-eights.drew-nothing:
  you: No robaste nada que sirva, y el turno termina.
  other: "{player} no robó nada que sirva, y el turno termina."
crazy-eights.kept:
  you: Te guardas la carta, y el turno termina.
  other: "{player} se guarda la carta, y el turno termina."
crazy-eights.played-nothing:
  you: No juegas ninguna carta, y el turno termina.
  other: "{player} no juega ninguna carta, y el turno termina."
crazy-eights.debt-ended-turn:
  you: Te llevaste las cartas, y el turno termina.
  other: "{player} se llevó las cartas, y el turno termina."
crazy-eights.passed-over:
  you: No puedes jugar y pasas.
  other: "{player} no puede jugar y pasa."
crazy-eights.went-out:
  you: "Te quedas sin cartas y termina la ronda {round}. Puntos: {points}."
  other: "{player} se queda sin cartas y termina la ronda {round}. Puntos: {points}."
crazy-eights.blocked: "Nadie puede jugar, así que la ronda {round} queda bloqueada. Puntos: {points}."
crazy-eights.points-to: "{count} para {player:ti}"

crazy-eights.not-a-card: "{text} no es una carta: escribe el valor y luego el palo, como en 10H"
crazy-eights.in-deal: "reparto {deal}: {reason}"
crazy-eights.no-hands: falta "hands"
crazy-eights.hands-differ: hay {count} manos, pero {first} en el primer reparto
crazy-eights.empty-hand: cada mano necesita una carta
crazy-eights.no-top: falta la carta "top"
crazy-eights.wild-on-top: "{rank} no puede ser la carta de arriba"
crazy-eights.bad-leader: debe empezar un asiento del 0 al {last}
crazy-eights.null-card: null no es una carta
crazy-eights.named-twice: la carta {card} aparece dos veces
crazy-eights.not-in-pack: la carta {card} no está en la baraja corta
crazy-eights.refills-unused: hay "refills", pero la opción reshuffle está desactivada
crazy-eights.too-many-refills: una ronda tiene como máximo {most} reposiciones, no {count}
crazy-eights.empty-refill: la reposición {number} no tiene cartas
crazy-eights.in-refill: "reposición {number}: {reason}"
crazy-eights.wrong-refill: "la reposición {number} del reparto {deal} debe tener las cartas que hay entonces bajo la de arriba, en cualquier orden: {cards}"
crazy-eights.not-a-move: "{text} no es una jugada: juega una carta, como {plain}, o {rank} con un palo, como {wild}, o escribe robar"
crazy-eights.names-no-suit: solo se pide palo con {rank}, y {card} no lo es
crazy-eights.name-a-suit: con {rank} hay que pedir palo (S, H, D o C), como en {card}:D
crazy-eights.no-calls: en esta mesa no se avisa de la última carta
crazy-eights.nothing-to-call: di «última carta» solo con una jugada que termine tu turno y te deje con una carta
crazy-eights.nothing-to-keep: solo puedes pasar para guardarte una carta que acabas de robar y que sirve
crazy-eights.play-or-keep-drawn: "robaste {card} y sirve: juega esa carta, o pasa para guardártela"
crazy-eights.must-take:
  one: en esta mesa no se responde a las deudas, así que llévate {count} carta
  other: en esta mesa no se responde a las deudas, así que llévate {count} cartas
crazy-eights.name-another-suit: con {suit} no podrías terminar tu respuesta, así que pide otro palo
crazy-eights.not-held: no tienes la carta {card}
crazy-eights.must-play-drawn: robaste {card} y sirve, así que tienes que jugar esa carta
crazy-eights.must-draw-again: después de robar ya no puedes jugar de tu mano, así que vuelve a robar
crazy-eights.must-finish-answer: empezaste una respuesta, así que tienes que terminarla
crazy-eights.must-play: el mazo está vacío, así que tienes que jugar una carta
crazy-eights.only-a-debt-card:
  one: "la deuda solo se pasa con {rank}: juega esa carta o llévate {count} carta"
  other: "la deuda solo se pasa con {rank}: juega esa carta o llévate las {count} cartas"
crazy-eights.does-not-fit: la carta {card} no es {rank} ni es {suit}
crazy-eights.cannot-finish-answer:
  one: después de {card} no podrías terminar la respuesta, que necesita {count} carta más o {rank}
  other: después de {card} no podrías terminar la respuesta, que necesita {count} cartas más o {rank}
crazy-eights.suit.S:
  one: de picas
  other: picas
crazy-eights.suit.H:
  one: de corazones
  other: corazones
crazy-eights.suit.D:
  one: de diamantes
  other: diamantes
crazy-eights.suit.C:
  one: de tréboles
  other: tréboles
crazy-eights.rank.1:
  =bare: as
  =all: Ases
  el: el as
  inicio: El as
  los: Los ases
  un: un as
  other: un as
crazy-eights.rank.2:
  =bare: dos
  =all: Doses
  el: el dos
  inicio: El dos
  los: Los doses
  un: un dos
  other: un dos
crazy-eights.rank.3:
  =bare: tres
  =all: Treses
  el: el tres
  inicio: El tres
  los: Los treses
  un: un tres
  other: un tres
crazy-eights.rank.4:
  =bare: cuatro
  =all: Cuatros
  el: el cuatro
  inicio: El cuatro
  los: Los cuatros
  un: un cuatro
  other: un cuatro
crazy-eights.rank.5:
  =bare: cinco
  =all: Cincos
  el: el cinco
  inicio: El cinco
  los: Los cincos
  un: un cinco
  other: un cinco
crazy-eights.rank.6:
  =bare: seis
  =all: Seises
  el: el seis
  inicio: El seis
  los: Los seises
  un: un seis
  other: un seis
crazy-eights.rank.7:
  =bare: siete
  =all: Sietes
  el: el siete
  inicio: El siete
  los: Los sietes
  un: un siete
  other: un siete
crazy-eights.rank.8:
  =bare: ocho
  =all: Ochos
  el: el ocho
  inicio: El ocho
  los: Los ochos
  un: un ocho
  other: un ocho
crazy-eights.rank.9:
  =bare: nueve
  =all: Nueves
  el: el nueve
  inicio: El nueve
  los: Los nueves
  un: un nueve
  other: un nueve
crazy-eights.rank.10:
  =bare: diez
  =all: Dieces
  el: el diez
  inicio: El diez
  los: Los dieces
  un: un diez
  other: un diez
crazy-eights.rank.J:
  =bare: jota
  =all: Jotas
  el: la jota
  inicio: La jota
  los: Las jotas
  un: una jota
  other: una jota
crazy-eights.rank.Q:
  =bare: reina
  =all: Reinas
  el: la reina
  inicio: La reina
  los: Las reinas
  un: una reina
  other: una reina
crazy-eights.rank.K:
  =bare: rey
  =all: Reyes
  el: el rey
  inicio: El rey
  los: Los reyes
  un: un rey
  other: un rey
crazy-eights.no-rank: Ninguna
