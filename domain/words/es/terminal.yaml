terminal.typed.command.start: empezar
terminal.typed.command.fill: llenar
terminal.typed.command.bot: bot
terminal.typed.command.remove: sacar expulsar
terminal.typed.command.readmit: readmitir
terminal.typed.command.release: liberar
terminal.typed.command.rematch: revancha
terminal.typed.command.decline: rechazar
terminal.typed.command.hint: pista
terminal.typed.command.say: decir
terminal.typed.command.react: reaccionar
terminal.typed.command.standin: suplente
terminal.typed.command.back: volver
terminal.typed.command.device: dispositivo
terminal.typed.command.leave: abandonar
terminal.typed.command.table: mesa
terminal.typed.command.rules: reglas
terminal.typed.command.help: ayuda
terminal.typed.command.quit: salir
terminal.typed.command.tables: mesas
terminal.typed.command.sit: sentarse sentarme
terminal.typed.command.watch: mirar ver
terminal.typed.command.open: abrir
terminal.typed.command.members: miembros
terminal.typed.command.standings: clasificación
terminal.typed.answer.yes: sí s
terminal.typed.answer.no: "no"
terminal.typed.level.easy: fácil
terminal.typed.level.medium: medio
terminal.typed.level.hard: difícil
terminal.typed.reaction.applause: aplauso
terminal.typed.reaction.laugh: risa
terminal.typed.reaction.wow: guau
terminal.typed.reaction.ouch: ay
terminal.typed.reaction.thinking: pensando
terminal.typed.reaction.good-game: buena-partida

terminal.date: "{day}/{month}/{year}"
terminal.percent: "{number} %"
terminal.default-name: Jugador

terminal.menu.statistics: "1\tVer las estadísticas"
terminal.menu.play: "{number}\tJugar a {game}"
terminal.menu.quit: "q\tSalir"
terminal.menu.choose: Elige {numbers} o q.
terminal.menu.unknown: "{text} no está en el menú"
terminal.setup.play: Presiona Enter para jugar, escribe un número para cambiar ese ajuste, o q para volver.
terminal.setup.done: Escribe un número para cambiar esa regla, o presiona Enter para terminar.
terminal.setup.bots: Bots
terminal.setup.level: Nivel
terminal.setup.deck: Baraja
terminal.setup.rules: Reglas
terminal.setup.own-rules: A tu gusto
terminal.setup.single-rules: Regla por regla
terminal.setup.switch:
  =true: Sí
  other: "No"
terminal.setup.switch-help: "{label}. {help}"
terminal.setup.how-many-bots: ¿Cuántos bots, de {min} a {max}? Enter no cambia nada.
terminal.setup.which: Escribe un número o un nombre. Enter no cambia nada.
terminal.setup.which-deck: Escribe un número, un nombre o la ruta de un archivo de baraja. Enter no cambia nada.
terminal.setup.one-of: Las opciones son {choices}. Enter no cambia nada.
terminal.setup.between: Escribe un número de {min} a {max}. Enter no cambia nada.
terminal.setup.not-a-number: "{text} no es un número entero"
terminal.against: "{game} contra {bots} (nivel {level})."
terminal.type-help: Escribe ayuda para ver los comandos.
terminal.rigged: "Esta partida tiene repartos preparados: no se baraja, y no cuenta en las estadísticas."
terminal.not-stored: La partida no ha terminado y no se guarda.
terminal.cannot-store: "no se puede guardar la partida: {reason}"
terminal.bad-bots:
  one: "no se puede jugar contra {count} bot: {reason}"
  other: "no se puede jugar contra {count} bots: {reason}"
terminal.rig-seats: el reparto preparado es para {count} personas, no para {asked}
terminal.rig-game: el reparto preparado es para {game}, no para {asked}
terminal.too-many-bots: en una mesa de {count} caben de 0 a {most} bots además de ti, no {asked}
terminal.no-view: el juego {name} no se puede mostrar en una terminal
terminal.saved: El registro está en {file}.
terminal.cannot-save: "no se puede guardar el registro como {file}: {reason}"
terminal.upgraded: La base de datos se actualizó. La versión anterior se conserva {count} días en {file}

terminal.file.missing: no existe el archivo o la carpeta
terminal.file.forbidden: permiso denegado
terminal.file.folder: es una carpeta
terminal.file.about: "{file}: {reason}"
terminal.file.rig: "el reparto preparado {file}: {reason}"
terminal.file.cannot-write: "no se puede escribir {file}: {reason}"
terminal.file.cannot-read-deck: "no se puede leer la baraja {file}: {reason}"
terminal.file.bad-deck: "baraja {file}: {reason} {advice}"
terminal.file.no-decks: la carpeta {folder} no tiene ninguna baraja .csv, .tsv ni .txt

terminal.statistics.title: Estadísticas de {game}
terminal.statistics.figures: "Partidas jugadas\t{games}\nVictorias de bots\t{computer}\nVictorias de personas\t{human}\nPromedio de empates\t{draws}\nMáximo de rondas\t{rounds}"
terminal.statistics.failed: "no se pueden leer las estadísticas: {reason}"

terminal.label:
  you: "{name} (tú)"
  other: "{name}"
terminal.cards:
  one: "{count} carta"
  other: "{count} cartas"
terminal.no-cards: ninguna
terminal.time-left: "[tiempo: {time}]"
terminal.highlight: "{title}: {story}"
terminal.final-scores: Resultado final
terminal.hint: "Pista: {move}. {reason}"

terminal.command.start: "{command}\tempezar ya, con menos gente"
terminal.command.fill: "{command} [NIVEL]\tempezar ya, con bots en los asientos libres"
terminal.command.bot: "{command} [NIVEL]\tañadir un bot: fácil, medio o difícil"
terminal.command.remove: "{command} NOMBRE\tsacar a alguien de la mesa"
terminal.command.readmit: "{command} NOMBRE\tdejar volver a alguien a quien se sacó"
terminal.command.release: "{command} NOMBRE\tdejar de guardarle el asiento a alguien"
terminal.command.rematch: "{command}\tproponer otra partida, o aceptarla"
terminal.command.decline: "{command}\trechazar la revancha e irte"
terminal.command.hint: "{command}\tsugerir una jugada; tu puntuación ya solo podrá bajar"
terminal.command.say: "{command} TEXTO\tdecir algo a la mesa"
terminal.command.react: "{command} CÓMO\t{reactions}"
terminal.command.standin: "{command}\tponer un bot por quien tiene el turno y no está"
terminal.command.back: "{command}\tavisar de que volviste, tras agotarse tu tiempo, una suplencia o una pausa"
terminal.command.device: "{command}\tcrear un código para jugar desde otro dispositivo"
terminal.command.leave: "{command}\tdejar tu asiento para siempre"
terminal.command.table: "{command}\tmostrar la mesa otra vez"
terminal.command.rules: "{command}\tver las reglas de esta mesa"
terminal.command.help: "{command}\tmostrar esta lista"
terminal.command.quit: "{command}\tcerrar esta terminal sin perder el asiento"
terminal.local.hint: "{command}\tsugerir una jugada, según lo que puedes ver"
terminal.local.table: "{command}\tmostrar la mesa otra vez"
terminal.local.rules: "{command}\tver las reglas de esta partida"
terminal.local.help: "{command}\tmostrar esta lista"
terminal.local.quit: "{command}\tdejar la partida y volver al menú"
terminal.no-level: no existe el nivel {name}, solo fácil, medio y difícil
terminal.no-player: no hay nadie que se llame {name}, solo {names}
terminal.not-removed: no se sacó de esta mesa a nadie que se llame {name}
terminal.no-reaction: las reacciones son {reactions}
terminal.hint-cost: Tras una pista, esta partida puede bajar tu puntuación, pero no subirla.
terminal.hint-question: ¿Quieres la pista? (sí o no)
terminal.leave-cost: Abandonar cuenta como derrota en tu puntuación; con salir conservarías el asiento.
terminal.leave-question: ¿Abandonar? (sí o no)
terminal.left: Dejaste la mesa.

terminal.table-for: "{game} para {count} personas."
terminal.turn-clock:
  one: Con varias personas en la mesa, cada una tiene {count} segundo por turno.
  other: Con varias personas en la mesa, cada una tiene {count} segundos por turno.
terminal.commitment: "Compromiso: {commitment}"
terminal.entropy: "Tu entropía: {entropy}"
terminal.shuffle-noted: Barajado {commitment}, anotado completo para cardroom verify.
terminal.seat-kept: "Tu asiento queda guardado. Para recuperarlo:"
terminal.seat-not-kept: "si esta terminal se cierra, no podrás recuperar tu asiento: {reason}"
terminal.waiting:
  one: "Falta {count} persona. En la mesa: {names}."
  other: "Faltan {count} personas. En la mesa: {names}."
terminal.seats-kept: "Hay asientos reservados para: {names}."
terminal.fill-or-start: Escribe llenar para dar a bots los asientos libres, o empezar para jugar con menos gente.
terminal.abandoned: La partida no se terminará.
terminal.unseated: ya no tienes asiento en esta mesa
terminal.stood-in: Escribe volver para jugar tus turnos otra vez.
terminal.paused: La partida está en pausa hasta que vuelva alguien. Escribe volver para seguir.
terminal.away: Tu último turno se jugó solo. Escribe volver, o simplemente haz tu próxima jugada.
terminal.last-call: En {count} segundos tu turno se jugará solo.
terminal.still-sending: tu última jugada aún está en camino
terminal.not-a-command: "{text} no es un comando: escribe ayuda para verlos"
terminal.not-your-turn: "le toca a {name}: escribe ayuda para ver qué puedes hacer mientras tanto"

terminal.disconnected: "{name} no tiene conexión."
terminal.connected: "{name} tiene conexión."
terminal.offer-stand-in: "{name} lleva un minuto fuera. Escribe suplente para que un bot juegue en su lugar hasta que vuelva."
terminal.no-stand-in: un bot solo puede ser suplente mientras la partida espera a otra persona
terminal.remark.left: se fue; sigue un bot
terminal.remark.stand-in: juega un bot suplente
terminal.remark.bot: bot
terminal.remark.disconnected: sin conexión
terminal.remark.away: ausente

terminal.rematch.offer: Escribe revancha para jugar otra vez, o salir.
terminal.rematch.answer: Escribe revancha para aceptar, o rechazar.
terminal.rematch.new-rules: Las reglas cambiaron. ¿Juegas con estas? (sí o no)
terminal.rematch.replaced: El anfitrión cambia las reglas, así que la revancha pasa a una mesa nueva.
terminal.rematch.declined: Rechazas la revancha.
terminal.rematch.none: nadie ha propuesto la revancha
terminal.rematch.started: "la revancha empezó sin ti: escribe revancha otra vez cuando termine"
terminal.rematch.not-awaited: no hay asiento reservado para {name}

terminal.room.title:
  one: "{room}: {count} miembro."
  other: "{room}: {count} miembros."
terminal.room.back: Estás de vuelta en {room}.
terminal.room.joins: "{name} entra en la sala."
terminal.room.leaves: "{name} deja la sala."
terminal.room.opened: Se abre la mesa {number} de {game}, con {names}. Escribe sentarse {number} para jugar.
terminal.room.called: El torneo te llama a tu mesa.
terminal.room.round: "Torneo de {game}: se juega la ronda {round} de {rounds}."
terminal.room.round-over: "Torneo de {game}: terminó la ronda {round} de {rounds}."
terminal.room.tournament-over: "Torneo de {game}: clasificación final."
terminal.room.all-time: Todas las partidas
terminal.room.season: Temporada {season}
terminal.room.standings: "\t\tPuntos\tVictorias\tPartidas"
terminal.room.you: "{name} (tú)"
terminal.room.here:
  =true: aquí
  other: ausente
terminal.room.organiser:
  =true: organiza
  other: ""
terminal.room.code: Los demás entran con el código {code}.
terminal.room.running: "En juego: {names}"
terminal.room.yours: "Tu mesa: {names}"
terminal.room.reserved: "Torneo: {names}"
terminal.room.free:
  one: "{count} asiento libre: {names}"
  other: "{count} asientos libres: {names}"
terminal.room.no-tables: No hay mesas abiertas. Escribe abrir para abrir una.
terminal.room.seat-kept: Tu asiento queda guardado. En la sala, escribe sentarse para recuperarlo.
terminal.room.leave-question: ¿Dejar de ser miembro de {room}? (sí o no)
terminal.room.left: Dejaste la sala. Si vuelves a entrar, recuperas tu clasificación.
terminal.room.command.tables: "{command}\tver las mesas en espera o en juego"
terminal.room.command.sit: "{command} [N]\tsentarte a una mesa, o volver a la tuya"
terminal.room.command.watch: "{command} [N]\tmirar una mesa"
terminal.room.command.open: "{command} [JUEGO]\tabrir una mesa con las reglas de la casa; los juegos son {games}"
terminal.room.command.members: "{command}\tver los miembros y quién está aquí"
terminal.room.command.standings: "{command}\tver la clasificación de la sala y de su torneo"
terminal.room.command.device: "{command}\tcrear un código para jugar desde otro dispositivo"
terminal.room.command.leave: "{command}\tdejar de ser miembro"
terminal.room.command.help: "{command}\tmostrar esta lista"
terminal.room.command.quit: "{command}\tcerrar esta terminal y seguir siendo miembro"
terminal.room.quit-table: "{command}\tvolver a la sala sin perder el asiento"
terminal.room.which-table: indica el número de una mesa abierta
terminal.room.no-game: no existe el juego {name}, solo {games}
terminal.room.no-chat: "el chat de una sala está en sus mesas: siéntate o abre una, y dilo allí"
terminal.room.started: "esa partida ya empezó: escribe mirar y su número para verla"
terminal.room.gone: ya no estás en esta sala
terminal.room.not-in: "esa página es para los miembros de la sala: entra con su código o su invitación"
terminal.room.not-kept: una sala necesita un jugador que se pueda guardar
terminal.room.tables-only: --watch y --program son para el enlace de una partida, no el de una sala

terminal.host.ask-passphrase: "Escribe la contraseña de este servidor (no se muestra):"
terminal.host.is-link: "eso es el enlace de una partida: siéntate allí con cardroom join"
terminal.host.passphrase: "este servidor solo abre una mesa con su contraseña: indícala con --passphrase"
terminal.host.deck-stays: "tu baraja sigue guardada en el servidor: {reason}"
terminal.host.link: "Enlace de la mesa: {link}"
terminal.host.invite: "Tus amigos pueden abrir este enlace en un navegador, o usarlo con cardroom join:"
terminal.host.loopback: Solo se puede abrir desde este equipo, salvo que el servidor tenga --listen 0.0.0.0:PUERTO.
terminal.host.serves-until-empty: El servidor sigue en marcha hasta que se vayan los demás.
terminal.host.serves-until-quit: El servidor sigue en marcha para los demás. Escribe salir para detenerlo.
terminal.host.stops: El servidor se detiene. Para seguir, inícialo con los mismos --listen y --db.

terminal.serving.at: Cardroom está en marcha en {link}
terminal.serving.public: Tus amigos pueden entrar en {link}
terminal.serving.network: Tus amigos de la misma red pueden entrar en {link}
terminal.serving.loopback: Solo se puede abrir desde este equipo. Para que entren tus amigos de la misma red, inícialo con --listen 0.0.0.0:{port}
terminal.serving.store: Las partidas se guardan en {place}
terminal.serving.deck: La baraja predeterminada de {game} es {deck}
terminal.serving.cannot-listen: "no se puede usar la dirección {address} ({reason}): elige otro HOST:PUERTO con {flag}"
terminal.serving.port-taken: "otro programa ya usa la dirección {address}: elige otro HOST:PUERTO con {flag}"
terminal.serving.low-port: "no hay permiso para usar la dirección {address}: da al programa el derecho a los puertos bajos (en Linux, CAP_NET_BIND_SERVICE) o elige otro HOST:PUERTO con {flag}"

terminal.join.no-game: "no hay ninguna partida en {link}: vuelve a pedir el enlace a quien te invitó"
terminal.join.needless-code: "el enlace de una partida no lleva nada detrás, como {text}: el nombre va después de --name"
terminal.join.welcome-back: Hola de nuevo, {name}.
terminal.join.over: esta partida ya terminó
terminal.join.started: "esta partida ya empezó y no tiene asiento para ti: añade --watch para mirarla"
terminal.join.started-left: "dejaste esta partida y sigue sin ti: añade --watch para mirarla"
terminal.join.started-removed: "el anfitrión te sacó y la partida ya empezó: añade --watch para mirarla"
terminal.join.rigged: ¿Entrar en esta partida con repartos preparados? (sí o no)
terminal.join.several-seats: "este equipo guarda los asientos de {names}: di cuál es el tuyo con --name"

terminal.player.ask-code: "Escribe el código (no se muestra):"
terminal.player.no-code: no se indicó ningún código
terminal.player.signed-in: Esta terminal juega ahora como {name} en {server}.
terminal.player.playing-as: Juegas como {name}.
terminal.player.ask-name: ¿Cómo te llamas? Con Enter serás {name}.
terminal.player.kept: Desde ahora eres {name} en este servidor, con tu propio historial y tu puntuación.
terminal.player.not-kept: "esta terminal no puede recordarte: {reason}"
terminal.player.elsewhere: "{name} ya está aquí, en otra terminal."
terminal.player.another: Escribe un nombre para ser otra persona, o presiona Enter para ser la misma.
terminal.player.here-too: ¿Jugar con ese asiento también en esta terminal? (sí o no)
terminal.player.rating:
  =0: "{game}: aún no hay partidas puntuables."
  one: "{game}: puntuación de {rating} tras {count} partida."
  other: "{game}: puntuación de {rating} tras {count} partidas."
terminal.player.recovery-unconfirmed: "se perdió la respuesta, y puede que el código de recuperación anterior ya no valga: ejecuta esto otra vez para obtener uno nuevo"
terminal.player.seat: "Tienes asiento en una mesa de {game}:"
terminal.player.several: "en esta terminal juegan {names}: di quién eres con --name"
terminal.player.nobody: "ese jugador no tiene sesión en {server}: usa un código con cardroom player sign-in"
terminal.player.unknown: Este servidor no conoce a {name}; sus datos se conservan hasta que vuelva a conocerlos.
terminal.player.was-signed-out: "la sesión de {name} en esta terminal se cerró desde otro dispositivo: entra con un código nuevo, o ejecuta esto otra vez para seguir sin ella"
terminal.player.code: En el otro dispositivo, escribe el código {code} o abre este enlace. Vale una sola vez, durante diez minutos, y quien lo tenga pasa a ser tú.
terminal.player.recovery: "Este código de recuperación inicia la sesión de {name} en cualquier dispositivo y anula el anterior. Guárdalo bien, porque solo se muestra una vez:"
terminal.player.recovery-made: El código de recuperación se creó el {date}.
terminal.player.recovery-ended: Ese dispositivo tenía el código de recuperación, que también queda anulado. Crea otro con cardroom player recovery.
terminal.player.devices: "{name} tiene sesión en estos dispositivos:"
terminal.player.this-device: esta terminal
terminal.player.used: "último uso: {date} {time}"
terminal.player.no-device: "{name} no tiene el dispositivo {device}: cardroom player show los muestra"
terminal.player.only-way: "esta terminal es el único acceso de {name}: crea antes un código con cardroom player recovery, o añade --force para perder el acceso para siempre"
terminal.player.file-exists: "{file} ya existe: indica otro archivo con --to"
terminal.player.downloaded: Todo lo que hay sobre {name} está en {file}.
terminal.player.what-goes: "Esto elimina a {name} de {server}, en todos los dispositivos: tu nombre, mensajes, barajas, imágenes, puntuaciones e historial. Sales de todas las mesas y salas. Nadie puede deshacerlo."
terminal.player.what-stays: Los demás conservan las partidas que jugaron contigo, con «Exjugador» en tu asiento. Si otros jugaron con una baraja tuya, sus nombres y valores siguen en esas partidas, sin autor, textos ni imágenes. Las copias que guardaron siguen siendo suyas, igual que lo que escribieron sobre ti. Una sala conserva sus barajas terminadas, sin tus imágenes, y si solo tú la organizas, queda a cargo el miembro más antiguo.
terminal.player.ask-delete: "Para eliminar a {name}, escribe ese nombre:"
terminal.player.not-deleted: no se eliminó a {name}
terminal.player.deleted: Se eliminó a {name}.
terminal.player.signed-out: Se cerró la sesión de {name} en el dispositivo {device}.
terminal.not-an-address: "{text} no es una dirección web como http://192.168.1.5:8080"
terminal.not-a-link: "{text} no es el enlace de una partida, que tiene la forma http://SERVIDOR:PUERTO/g/ID; para una sala, indica su enlace, o su servidor y luego su código"
terminal.not-an-id: "{text} no es el id de una partida: ¿copiaste el enlace entero?"

terminal.refused: "{reason}"
terminal.unreachable: "no se puede conectar con el servidor {server}: {reason}"
terminal.silent: "no se puede conectar con el servidor {server}: no responde"
terminal.no-such-host: "no se puede conectar con el servidor {server}: no se encuentra ningún equipo con ese nombre"
terminal.not-listening: "no se puede conectar con el servidor {server}: no está en marcha, o no hay red"
terminal.cut-off: "no se puede conectar con el servidor {server}: se cortó la conexión"
terminal.untrusted: "no se puede conectar con el servidor {server}: su certificado no es de confianza ({reason})"
terminal.no-socket: "{server} no deja pasar ningún WebSocket: responde {status}"
terminal.subscription-ended: "no se puede conectar con el servidor {server}: terminó la suscripción"
terminal.moved: "{old} se trasladó a {new}"
terminal.not-cardroom: "{server} no responde como un servidor de Cardroom ({status})"
terminal.nonsense: la respuesta del servidor no tiene sentido
terminal.unconfirmed: no llegó respuesta, así que no se sabe si se hizo, y no se volvió a enviar ({reason})
terminal.not-made: "eso no llegó al servidor: vuelve a intentarlo"
terminal.retrying: reintentando ({reason})
terminal.resending: tu jugada se reenviará hasta que llegue ({reason})
terminal.offline: "ahora no se puede conectar con el servidor: espera, o escribe salir"
terminal.lost: Se perdió la conexión, así que puede que lo que ves no esté al día. Reconectando…
terminal.cannot-follow: no se puede seguir la partida, pero se seguirá intentando ({reason})
terminal.reconnected: Vuelve a haber conexión.

terminal.replay.title: "{game}: {names}."
terminal.replay.holds: "{name} tiene\t{cards}"
terminal.replay.unfinished:
  one: El registro termina tras {count} jugada, antes que la partida.
  other: El registro termina tras {count} jugadas, antes que la partida.
terminal.replay.legal-moves: "Jugadas válidas: {moves}"

terminal.verify.passed: El barajado es correcto.
terminal.verify.commitment: "Compromiso\t{commitment}"
terminal.verify.entropy:
  =0: "Entropía de\tnadie, así que el servidor decidió los repartos por su cuenta"
  other: "Entropía de\t{names}"
terminal.verify.deals:
  one: "Repartido\t{count} reparto, carta por carta"
  other: "Repartido\t{count} repartos, carta por carta"
terminal.verify.moves:
  one: "Jugado\t{count} jugada válida, hasta el final"
  other: "Jugado\t{count} jugadas, todas válidas, hasta el final"
terminal.verify.by-itself: Esto demuestra que el registro es coherente. Indica --commitment y --entropy para compararlo con lo que viste y enviaste.
terminal.verify.as-seen: Es el compromiso que viste. Indica --entropy para comprobar que se usó tu parte.
terminal.verify.as-sent: Es el compromiso que viste, y se usó tu entropía.

terminal.deck.note: "Nota: {note}"
terminal.deck.unplayable: no se puede jugar con {file} hasta que eso se corrija
terminal.deck.choice: "  {label}: {flag}"
terminal.deck.sheets: "Para leer otra, usa --sheet con una de estas: {sheets}."
terminal.deck.no-column: "{flag} debe empezar por el título o el número de una columna, como en {example}"
terminal.deck.no-role: las funciones posibles son {roles}
terminal.deck.card: Carta
terminal.deck.size:
  one: "{name}: {cards} cartas, {count} categoría."
  other: "{name}: {cards} cartas, {count} categorías."
terminal.deck.balance: "Categoría\tGana\tRango\tEmpates"
terminal.deck.category:
  =true: "{name}\tel menor\tde {min} a {max}\t{ties}"
  other: "{name}\tel mayor\tde {min} a {max}\t{ties}"
terminal.deck.ties: Empates indica con qué frecuencia dos cartas tienen el mismo valor.
