crazy-eights.ending.lowest: "Gana quien tiene menos puntos: {count} frente a {next}."
crazy-eights.ending.tie: Gana quien tiene menos puntos, y hay empate a {count}.
crazy-eights.ending.took-the-lead:
  you-one: Tomaste la delantera definitiva en la ronda {round}, con {count} punto en contra para {rival:ti}.
  you: Tomaste la delantera definitiva en la ronda {round}, con {count} puntos en contra para {rival:ti}.
  one: "{player} tomó la delantera definitiva en la ronda {round}, con {count} punto en contra para {rival:ti}."
  other: "{player} tomó la delantera definitiva en la ronda {round}, con {count} puntos en contra para {rival:ti}."
crazy-eights.ending.winning-card: Carta ganadora
crazy-eights.ending.went-out:
  you: Cerraste con {card}.
  other: "{player} cerró con {card}."
crazy-eights.ending.costliest-hand: La mano más cara
crazy-eights.ending.caught:
  you-one: Te quedaste con {count} punto en la mano en la ronda {round}.
  you: Te quedaste con {count} puntos en la mano en la ronda {round}.
  one: "{player} se quedó con {count} punto en la mano en la ronda {round}."
  other: "{player} se quedó con {count} puntos en la mano en la ronda {round}."
