preview.app: Cardroom
preview.app-about: Joue aux cartes entre amis ou contre des bots. Sans inscription.
preview.hosts-seat: "{name} t’invite à une partie de {game}"
preview.seat: Prends place pour une partie de {game}
preview.seat-about: Ouvre le lien, tape un nom et joue. Sans inscription.
preview.table: Une table de {game}
preview.table-about: Ouvre le lien pour voir la partie.
preview.room: On t’invite dans un salon
preview.room-about: Ouvre le lien, tape un nom et joue aux cartes avec les autres. Sans inscription.

preview.description: Joue au 8 américain et à Top Trumps entre amis ou contre des bots. Sans inscription.
preview.starting: Cardroom arrive. Si ce message reste, vérifie ta connexion et recharge la page.
preview.no-script: Dans un navigateur, Cardroom a besoin de JavaScript. Dans un terminal, lance « cardroom join » avec cette adresse.
