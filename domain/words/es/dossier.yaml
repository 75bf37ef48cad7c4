dossier.readme: |
  Esto es lo que un servidor de Cardroom guarda sobre ti. Las horas están en UTC.

  player.json  Tu nombre, tus dispositivos y tu puntuación tras cada partida puntuable.
  tables/      Lo que hiciste y dijiste en cada mesa.
  results/     Cómo terminó cada una de tus partidas.
  records/     Cada partida terminada, completa. Se ven con «Abrir un registro» en la aplicación.
  rooms/       Lo que cada sala tiene sobre ti, con tus cartas para la baraja que está creando.
  decks/       Tus barajas, en archivos que lee cualquier Cardroom.
  pictures/    Las imágenes que añadiste y las de tus cartas.

  No incluye los mensajes de otras personas ni las cartas de las partidas sin terminar.
  El servidor no puede leer tus tokens ni tus códigos, así que tampoco están aquí.
