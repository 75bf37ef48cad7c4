dossier.readme: |
  Voici ce qu’un serveur Cardroom conserve sur toi. Les heures sont en UTC.

  player.json  Ton nom, tes appareils, et ta cote après chaque partie classée.
  tables/      Ce que tu as fait et dit à chaque table.
  results/     Comment chacune de tes parties s’est terminée.
  records/     Chaque partie terminée, en entier. « Ouvrir un enregistrement » permet de la revoir dans l’appli.
  rooms/       Ce que chaque salon sait de toi, avec tes cartes pour le paquet qu’il prépare.
  decks/       Tes paquets, dans des fichiers que tout Cardroom sait lire.
  pictures/    Les images que tu as ajoutées, et celles de tes cartes.

  Les messages des autres n’y sont pas, ni les cartes des parties en cours.
  Le serveur ne peut pas lire tes jetons et tes codes : ils n’y sont donc pas non plus.
