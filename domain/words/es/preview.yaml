preview.app: Cardroom
preview.app-about: Juega a las cartas con amigos o con bots. Sin registrarte.
preview.hosts-seat: "{name} te invita a jugar a {game}"
preview.seat: Siéntate a jugar a {game}
preview.seat-about: Abre el enlace, escribe un nombre y juega. Sin registrarte.
preview.table: Una mesa de {game}
preview.table-about: Abre el enlace para ver la partida.
preview.room: Te invitan a una sala
preview.room-about: Abre el enlace, escribe un nombre y juega a las cartas en grupo. Sin registrarte.

preview.description: Juega a Ocho Loco y Top Trumps con amigos o con bots. Sin registrarte.
preview.starting: Cardroom está en camino. Si esto no cambia, revisa tu conexión y recarga la página.
preview.no-script: Cardroom necesita JavaScript en el navegador. En una terminal, ejecuta «cardroom join» con esta dirección.
