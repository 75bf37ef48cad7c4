crazy-eights.reason.last-card: Es tu última carta, así que cierras la ronda sin sumar puntos.
crazy-eights.reason.drawn-card: La carta que robaste sirve, así que tienes que jugarla.
crazy-eights.reason.only-card: Es la única carta que puedes jugar.
crazy-eights.reason.did-best: Dio el mejor resultado al probar el resto de la ronda con muchos repartos de las cartas ocultas.
crazy-eights.reason.draw-again: Si robas una carta que no sirve, solo puedes volver a robar.
crazy-eights.reason.no-answer: No puedes responder a {rank:un}, así que tienes que llevarte las cartas.
crazy-eights.reason.must-take: En esta mesa no se responde a las deudas, así que tienes que llevarte las cartas.
crazy-eights.reason.save-answer-for-later: Llevarte las cartas termina tu turno, pero conservas las que gastarías al responder.
crazy-eights.reason.keep-wild: Robaste {rank}, y conviene guardar esa carta para cuando te haga más falta.
crazy-eights.reason.keep-drawn: Guardar la carta dio el mejor resultado en muchos repartos de las cartas ocultas.
crazy-eights.reason.call: Decir «última carta» te habría evitado el castigo.
crazy-eights.reason.save-answer: Si te llevas las cartas, conservas las que gastarías al responder y no pierdes el turno.
crazy-eights.reason.nothing-fits: No te sirve ninguna carta, así que tienes que robar.
crazy-eights.reason.stay-in: Jugar tu última carta cerraría la ronda, y tienes más opciones de ganar si sigue.
crazy-eights.reason.save-wild: Solo te sirve {rank}, y si robas guardas esa carta para cuando te haga más falta.
crazy-eights.reason.keep-cards: Si robas, guardas las cartas que sirven, y eso dio el mejor resultado en muchos repartos de las cartas ocultas.

crazy-eights.reason.two-merits: "{first} {second}"
crazy-eights.merit.calls: Avisa de tu última carta.
crazy-eights.merit.answers:
  one: Te evita llevarte {count} carta.
  other: Te evita llevarte {count} cartas.
crazy-eights.merit.begins-answer: Empieza una respuesta que puedes terminar.
crazy-eights.merit.passes-debt: Hace que el siguiente deba {count} cartas.
crazy-eights.merit.skips-opponent: Deja sin turno a tu rival.
crazy-eights.merit.skips-short-hand:
  one: Deja sin turno a alguien que solo tiene {count} carta.
  other: Deja sin turno a alguien que solo tiene {count} cartas.
crazy-eights.merit.turns-away:
  one: Aleja el turno de alguien que solo tiene {count} carta.
  other: Aleja el turno de alguien que solo tiene {count} cartas.
crazy-eights.merit.leads-lacked-suit: Obliga a jugar {suit} a alguien que parece no tener.
crazy-eights.merit.leads-own-suit.S:
  one: Hace que se juegue a picas, y aún tienes {count} carta de ese palo.
  other: Hace que se juegue a picas, y aún tienes {count} cartas de ese palo.
crazy-eights.merit.leads-own-suit.H:
  one: Hace que se juegue a corazones, y aún tienes {count} carta de ese palo.
  other: Hace que se juegue a corazones, y aún tienes {count} cartas de ese palo.
crazy-eights.merit.leads-own-suit.D:
  one: Hace que se juegue a diamantes, y aún tienes {count} carta de ese palo.
  other: Hace que se juegue a diamantes, y aún tienes {count} cartas de ese palo.
crazy-eights.merit.leads-own-suit.C:
  one: Hace que se juegue a tréboles, y aún tienes {count} carta de ese palo.
  other: Hace que se juegue a tréboles, y aún tienes {count} cartas de ese palo.
crazy-eights.merit.sheds-wild-in-time:
  one: Te quita 50 puntos de encima ahora que a un rival solo le queda {count} carta.
  other: Te quita 50 puntos de encima ahora que a un rival solo le quedan {count} cartas.
crazy-eights.merit.sheds-wild: Te quita 50 puntos de encima.
crazy-eights.merit.saves-wild: Guarda tu {rank} para cuando no sirva nada más.
crazy-eights.merit.sheds-most:
  one: Te quita {count} punto de encima, el máximo posible.
  other: Te quita {count} puntos de encima, el máximo posible.
