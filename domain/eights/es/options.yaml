crazy-eights.preset.cardroom: Cardroom
crazy-eights.preset.cardroom.description: Los ochos son comodines, las reinas dejan sin turno, los ases cambian el sentido y los doses cuestan dos cartas.
crazy-eights.preset.plain: Sencillo
crazy-eights.preset.plain.description: Los ochos son comodines y no hay más cartas especiales. Se roba hasta que una sirva.
crazy-eights.preset.switch: Switch
crazy-eights.preset.switch.description: Siete cartas por persona. Los ases son comodines, los doses se acumulan y se avisa de la última carta.
crazy-eights.preset.mau-mau: Mau-Mau
crazy-eights.preset.mau-mau.description: 32 cartas, hasta cinco personas. Las jotas son comodines, los sietes se acumulan y se avisa de la última carta.

crazy-eights.targetScore.label: Duración
crazy-eights.targetScore.noun: el límite de puntos
crazy-eights.targetScore.help: El total con el que termina la partida.
crazy-eights.targetScore.choice:
  =1: Una ronda
  other: A {count}
crazy-eights.targetScore.meaning:
  =1: Gana quien tenga menos puntos tras una ronda.
  other: La partida termina cuando alguien llega a {count} puntos, y gana quien tenga menos.
crazy-eights.targetScore.summary:
  =1: Una ronda
  other: A {count} puntos
crazy-eights.handSize.label: Cartas por mano
crazy-eights.handSize.noun: el tamaño de la mano
crazy-eights.handSize.help: Cuántas cartas recibe cada persona.
crazy-eights.handSize.choice: "{count}"
crazy-eights.handSize.meaning: Cada persona recibe {count} cartas.
crazy-eights.handSize.summary:
  =5: ""
  other: "{count} cartas por mano"
crazy-eights.shortPack.label: Baraja corta
crazy-eights.shortPack.help: "Se juega con 32 cartas: del siete al rey, y el as."
crazy-eights.shortPack.summary:
  =false: ""
  other: 32 cartas
crazy-eights.wildRank.label: Comodines
crazy-eights.wildRank.noun: el valor del comodín
crazy-eights.wildRank.help: Las cartas que siempre sirven, piden palo y valen 50.
crazy-eights.wildRank.choice: "{count}"
crazy-eights.wildRank.meaning: "{count:los} siempre sirven, piden palo y valen 50."
crazy-eights.wildRank.summary:
  =8: ""
  other: "{count:los} son comodines"
crazy-eights.skipRank.label: Cartas de salto
crazy-eights.skipRank.noun: el valor de salto
crazy-eights.skipRank.help: Las cartas que dejan sin turno al siguiente.
crazy-eights.skipRank.choice: "{count}"
crazy-eights.skipRank.meaning:
  "=": Ninguna carta hace perder el turno.
  other: "{count:los} dejan sin turno al siguiente."
crazy-eights.skipRank.summary:
  =Q: ""
  "=": Sin saltos
  other: "{count:los} dejan sin turno"
crazy-eights.reverseRank.label: Cambio de sentido
crazy-eights.reverseRank.noun: el valor de cambio de sentido
crazy-eights.reverseRank.help: Las cartas que cambian el sentido del juego.
crazy-eights.reverseRank.choice: "{count}"
crazy-eights.reverseRank.meaning:
  "=": Siempre se juega hacia la izquierda.
  other: "{count:los} cambian el sentido del juego."
crazy-eights.reverseRank.summary:
  =1: ""
  "=": Sin cambios de sentido
  other: "{count:los} cambian el sentido"
crazy-eights.debtRank.label: Cartas de deuda
crazy-eights.debtRank.noun: el valor de deuda
crazy-eights.debtRank.help: Las cartas que hacen que el siguiente deba dos.
crazy-eights.debtRank.choice: "{count}"
crazy-eights.debtRank.meaning:
  "=": Ninguna carta crea deudas.
  other: "{count:los} hacen que el siguiente deba dos cartas."
crazy-eights.debtRank.summary:
  =2: ""
  "=": Sin deudas
  other: "{count:los} cuestan dos cartas"
crazy-eights.stackTwos.label: Acumular deudas
crazy-eights.stackTwos.help: A una deuda solo se responde con una carta de deuda, y cada una suma dos cartas a lo que debe el siguiente.
crazy-eights.stackTwos.summary:
  =false: ""
  other: "{count:los} se acumulan"
crazy-eights.noAnswers.label: Sin respuestas
crazy-eights.noAnswers.help: Las deudas se pagan siempre, y son de dos cartas.
crazy-eights.noAnswers.summary:
  =false: ""
  other: Sin respuestas
crazy-eights.debtEndsTurn.label: La deuda termina el turno
crazy-eights.debtEndsTurn.help: Quien se lleva las cartas que debe no juega en ese turno.
crazy-eights.debtEndsTurn.summary:
  =false: ""
  other: La deuda termina el turno
crazy-eights.drawLimit.label: Robos por turno
crazy-eights.drawLimit.noun: el límite de robos
crazy-eights.drawLimit.help: Cuántas cartas robadas que no sirven terminan el turno, o 0 para no poner límite.
crazy-eights.drawLimit.choice:
  =0: Sin límite
  other: "{count}"
crazy-eights.drawLimit.meaning:
  =0: Roba hasta que una carta sirva.
  one: Si la carta que robas no sirve, tu turno termina.
  other: Tu turno termina tras robar {count} cartas que no sirven.
crazy-eights.drawLimit.summary:
  =3: ""
  =0: Se roba hasta que una sirva
  one: Se roba {count} carta
  other: Se roban hasta {count}
crazy-eights.mayKeep.label: Guardar la carta robada
crazy-eights.mayKeep.help: No es obligatorio jugar una carta robada que sirve.
crazy-eights.mayKeep.summary:
  =false: ""
  other: La carta robada se puede guardar
crazy-eights.reshuffle.label: Volver a barajar
crazy-eights.reshuffle.help: Cuando se acaba el mazo, los descartes forman uno nuevo.
crazy-eights.reshuffle.summary:
  =false: ""
  other: Se barajan los descartes
crazy-eights.lastCardCall.label: Avisar de la última carta
crazy-eights.lastCardCall.help: Quien se queda con una carta tiene que decirlo, o se lleva dos.
crazy-eights.lastCardCall.summary:
  =false: ""
  other: Se avisa de la última carta

crazy-eights.rank-not-in-pack: "{option} no puede ser {rank:el}, porque la baraja corta solo tiene del siete al rey y el as"
crazy-eights.ranks-coincide: "{option} y {other} deben ser distintos, pero ambos son {rank:el}"
crazy-eights.pack-too-small: con una baraja de {pack} cartas y {hand} por mano juegan como máximo {most} personas, no {seats}

crazy-eights.rule.short-pack: "La baraja tiene 32 cartas: del siete al rey, y el as."
crazy-eights.rule.aim: "Juega tus {count} cartas antes que nadie: en tu turno, pon una del mismo valor o palo que la de arriba, o roba."
crazy-eights.rule.draw:
  =0: Si robas, sigue hasta que una carta sirva, y juégala.
  one: Si robas, toma {count} carta y juégala si sirve.
  other: Si robas, toma hasta {count} cartas y juega la primera que sirva.
crazy-eights.rule.draw-or-keep:
  =0: Si robas, sigue hasta que una carta sirva, y juégala o guárdatela.
  one: Si robas, toma {count} carta, que puedes jugar si sirve.
  other: Si robas, toma como mucho {count} cartas hasta que una sirva, y juégala o guárdatela.
crazy-eights.rule.wild: "{ranks:los} son comodines: se juegan sobre cualquier carta, y pides el palo que quieras."
crazy-eights.rule.skip: "{ranks:los} dejan sin turno al siguiente."
crazy-eights.rule.reverse: "{ranks:los} cambian el sentido del juego."
crazy-eights.rule.debt: "{ranks:los} hacen que el siguiente se lleve dos cartas antes de jugar."
crazy-eights.rule.debt-ends-turn: "{ranks:los} hacen que el siguiente se lleve dos cartas y pierda el turno."
crazy-eights.rule.stack: En vez de llevárselas, puede jugar {rank} y pasar la deuda con dos cartas más.
crazy-eights.rule.answer: En vez de llevárselas, puede jugar tantas cartas como debe, o {rank}, y entonces el siguiente debe cuatro.
crazy-eights.rule.call: Di «última carta» al quedarte con una, o te llevas dos.
crazy-eights.rule.reshuffle: Cuando se acaba el mazo, se barajan los descartes para formar otro.
crazy-eights.rule.score:
  =1: "Las cartas que te quedan suman puntos en contra: {rank} vale 50; una figura, 10; y las demás, su número."
  other: "Las cartas que te quedan suman puntos en contra: {rank} vale 50; del resto, una figura vale 10; un as, 1; y las demás, su número."
crazy-eights.rule.target:
  =1: Gana quien tenga menos puntos tras una ronda.
  other: Cuando alguien llega a {count} puntos, gana quien tenga menos.
