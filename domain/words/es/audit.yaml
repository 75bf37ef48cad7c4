audit.rigged: "la partida tenía repartos preparados: se eligieron, no se barajaron"
audit.no-seed: el registro no tiene semilla, así que la partida tenía repartos preparados o alguien quitó la semilla
audit.not-committed: "la semilla, las opciones o la baraja no son las del compromiso del registro: dan {commitment}"
audit.other-commitment: el compromiso es {commitment}, que no es el que viste
audit.extra-entropy: el registro tiene entropía para {count} asientos, pero {players} jugadores
audit.entropy-unused: la entropía que enviaste no está en el registro, así que no se usó al barajar
audit.impossible-deals: "esos repartos no pueden salir al barajar, así que la partida tenía repartos preparados o el registro se modificó: {reason}"
audit.other-deal: "el reparto {number} no es el que dan la semilla y la entropía, así que la partida tenía repartos preparados o el registro se modificó: {reason}"
audit.other-length: "{path} tiene longitud {listed}, no {shuffled}"
audit.other-value: "{path} es {listed}, no {shuffled}"
audit.no-value: falta {path}
audit.illegal-move: "las jugadas no encajan con los repartos, así que el registro se modificó: {reason}"
audit.moves-missing:
  one: "faltan jugadas: la partida no ha terminado tras {count} jugada"
  other: "faltan jugadas: la partida no ha terminado tras {count} jugadas"
audit.deal-count:
  one: el registro lista {count} reparto, pero la partida tuvo {dealt}
  other: el registro lista {count} repartos, pero la partida tuvo {dealt}
