table.joined: "{name} se sienta."
table.left: "{name} se va."
table.replaced: "{name} se va y un bot ocupa su asiento."
table.removed: El anfitrión saca de la mesa a {name}.
table.readmitted: El anfitrión deja volver a {name}.
table.seat-released: Ya no se le guarda el asiento a {name}.
table.host-changed: "{name} queda a cargo de la mesa."
table.started: Empieza la partida.
table.timed-out:
  you: Se acabó el tiempo, así que tu turno se juega solo.
  other: Se acabó el tiempo, así que el turno de {player} se juega solo.
table.stand-in-plays:
  you: Un bot juega tu turno.
  other: Un bot juega el turno de {player}.
table.stand-in-began:
  you: Un bot juega por ti hasta que vuelvas.
  other: Un bot juega por {player} hasta que vuelva.
table.hurried: Se da por agotado el tiempo, así que los bots terminan la partida.
table.clock-restarted: El servidor estuvo fuera de servicio, así que el tiempo de este turno empieza de nuevo.
table.rewound: El servidor perdió los últimos cambios, así que la partida sigue desde lo que conserva.
table.redacted: Se quita de esta mesa un nombre, un mensaje o una imagen.
table.paused: A todo el mundo se le acabó el tiempo, así que la partida espera a que alguien vuelva.
table.resumed:
  you: Estás de vuelta.
  other: "{player} está de vuelta."
table.hint-taken:
  you: Pides una pista, así que esta partida puede bajar tu puntuación, pero no subirla.
  other: "{player} pide una pista, así que esta partida puede bajar su puntuación, pero no subirla."
table.pruned-now: Esta partida es antigua y sus jugadas ya no se guardan.
table.removed-now: La administración del servidor eliminó esta mesa.
table.abandoned: La partida queda abandonada.
table.said: "{name} dice: {message}"
table.reaction.applause: "{name} aplaude."
table.reaction.laugh: "{name} se ríe."
table.reaction.wow: "{name} se asombra."
table.reaction.ouch: "{name} dice «¡ay!»."
table.reaction.thinking: "{name} está pensando."
table.reaction.good-game: "{name} dice «buena partida»."
table.rematch-offered:
  you: Propones la revancha.
  other: "{player} propone la revancha."
table.rules-changed: El anfitrión cambia las reglas, así que la revancha pasa a la mesa {id}.

table.no-chat: el chat está desactivado en este servidor
table.no-such-game: esa partida no existe
table.no-such-message: ese mensaje no existe
table.not-host: solo puede hacerlo el anfitrión
table.not-here: "{name} no está en esta mesa"
table.bot-host: un bot no puede ser anfitrión
table.absent-host: "{name} está ausente, así que no puede quedar a cargo de la mesa"
table.seats-in-order: los asientos se ocupan en orden, y el siguiente es el {seat}
table.seat-taken: "{name} ya ocupó ese asiento"
table.moved-seat: "{name} ya no está en ese asiento"
table.empty-seat: no hay nadie en el asiento {seat}
table.remove-self: no puedes expulsarte, pero puedes irte
table.no-lobby: el vestíbulo está desactivado en este servidor
table.not-for-lobby: la mesa de una sala no puede aparecer en el vestíbulo
table.reserved: los asientos de esta mesa están reservados, pero puedes mirar
table.not-reserved: solo una mesa de torneo se puede terminar antes de tiempo
table.no-rematch: en una mesa de torneo no hay revancha
table.turn-seconds: un turno puede durar hasta 86.400 segundos, o 0 para jugar sin reloj, no {count}
table.backlog: los bots aún están terminando partidas anteriores de tu dirección; espera un poco
table.too-many-tables: tienes asiento en {count} mesas sin terminar, así que termina o abandona una primero
table.stale: la partida ya no está como la viste, así que vuelve a mirar
table.not-started: la partida aún no ha empezado
table.their-turn: le toca a {name}
table.not-their-turn: no le toca a {name}
table.not-absent: "{name} estuvo aquí hace menos de un minuto"
table.no-hints: las pistas son para las partidas contra bots
table.rematch-too-soon: la revancha se juega cuando termina la partida
table.rematch-other-game: la revancha es del mismo juego; para otro, abre una mesa nueva
table.rematch-rigged: una revancha no puede tener repartos preparados
table.rematch-seats: la revancha guarda asiento a {count} personas, así que no puede tener menos
table.too-many-offers: esta partida ya tuvo sus 2000 propuestas de revancha
table.moves-not-kept: esta partida es antigua y sus jugadas ya no se guardan
table.was-removed: la administración del servidor eliminó esta mesa
table.not-seated: no tienes asiento en esta mesa
table.already-started: la partida ya empezó
table.ended: esta partida ya terminó
table.too-many-asides: ya llegaste a tus 2000 mensajes y cambios en esta mesa
table.seats-kept: los asientos libres están reservados para {names}
table.barred: el anfitrión te sacó de esta mesa
table.no-longer-seated: ya no tienes asiento en esta partida, pero puedes mirar
table.full: esta mesa está llena, pero puedes mirar
table.too-many-sittings: te has ido de esta mesa {count} veces y ya no puedes volver a sentarte
table.bad-device: la etiqueta de un dispositivo es texto imprimible de {count} bytes como máximo
table.bad-entropy: la entropía puede tener como máximo {count} bytes, sin caracteres de control
table.bad-moves-range: after no puede ser negativo, y first debe estar entre 0 y 10.000
table.bad-messages-range: last debe estar entre 0 y 1000
table.busy: la mesa está ocupada; vuelve a intentarlo en un momento
table.a-message: un mensaje
