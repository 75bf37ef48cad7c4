deckfile.refused:
  =1: "{first}"
  =2: "{first} {second}"
  =3: "{first} {second} {third}"
  other: "{first} {second} {third} Il y a d’autres problèmes."

deckfile.empty: Le fichier est vide.
deckfile.too-large: Un fichier de paquet peut faire au plus {megabytes} Mo.
deckfile.unpacks-too-far: Un classeur décompressé peut faire au plus {megabytes} Mo. Enregistre la feuille seule, ou en CSV.
deckfile.bad-grid: Une grille doit être du texte JSON, avec une liste de textes par ligne.
deckfile.no-list: Ce JSON ne contient pas de liste de cartes, chacune étant un objet avec un nom et des nombres.
deckfile.no-such-sheet: Le fichier n’a pas de feuille {name}.
deckfile.bad-deck: "Cela ne fait pas un paquet : {rule}."
deckfile.more-problems:
  one: Le fichier a {count} autre problème.
  other: Le fichier a {count} autres problèmes.
deckfile.is.document: "C’est un document, ou un classeur abîmé, verrouillé ou d’un autre type : dans le tableur, choisis Fichier, Enregistrer sous (ou Télécharger), « .xlsx » ou « CSV UTF-8 », et utilise ce fichier."
deckfile.is.pdf: "C’est un PDF, pas un fichier de paquet : mets les cartes dans un tableur et enregistre en CSV."
deckfile.is.picture: C’est une image, pas un fichier de paquet.
deckfile.is.rich-text: "C’est du texte enrichi, pas un fichier de paquet : enregistre-le en texte brut."

deckfile.at-line: "Ligne {line} : {reason}."
deckfile.at-column: "Colonne {column} : {reason}."
deckfile.at-cell: "Ligne {line}, colonne {column} : {reason}."
deckfile.at-row: "Ligne {row} : {reason}."
deckfile.at-row-cell: "Ligne {row}, colonne {column} : {reason}."

deckfile.no-such-row: le tableau n’a pas cette ligne
deckfile.no-such-column: le tableau n’a pas cette colonne

deckfile.against-rule: "{rule}"
deckfile.card-name: le nom de la carte
deckfile.card-text: le texte de la carte
deckfile.my-deck: Mon paquet
deckfile.category: Catégorie {number}
deckfile.bad-json: "ce n’est pas du JSON valide : {reason}"
deckfile.no-names: une colonne doit contenir les noms des cartes
deckfile.role-twice: les noms, les textes et les images ne peuvent occuper qu’une colonne chacun
deckfile.not-a-picture: "{text} n’est pas un identifiant d’image"
deckfile.sideways: le tableau est peut-être dans l’autre sens, avec des cartes comme {column} et non comme {row}
deckfile.category-name: le nom d’une catégorie
deckfile.not-utf8: "ce n’est pas du texte UTF-8 : enregistre le fichier en UTF-8 (dans un tableur, en « CSV UTF-8 »)"
deckfile.no-header: "ce n’est pas un paquet : il faut une ligne d’en-tête, comme « Nom, Vitesse, Taille », puis une ligne par carte avec son nom et ses nombres"
deckfile.no-numbers: "ce n’est pas un paquet : il faut une ligne d’en-tête, comme « Nom, Vitesse, Taille », puis une ligne par carte avec son nom et ses nombres ; ici, aucune colonne ne contient de nombres"
deckfile.too-many-rows: un paquet peut avoir au plus {most} cartes
deckfile.too-many-columns: un paquet peut avoir au plus {categories} catégories, dans un fichier d’au plus {most} colonnes
deckfile.too-few-cards: il faut au moins {fewest} cartes sous l’en-tête, et ce paquet en a {count}
deckfile.too-many-cards: un paquet peut avoir au plus {most} cartes, et celui-ci en a {count}
deckfile.too-many-categories: un paquet peut avoir au plus {most} catégories, et celui-ci en a {count}
deckfile.heading-with-spaces: l’en-tête a {count} mots, et toutes les cartes en ont moins ; si un titre contient des espaces, mets-le entre guillemets droits, comme "Vitesse max"
deckfile.header-is-card: cela ressemble à une carte, pas à un en-tête
deckfile.no-heading: la colonne contient des nombres, et il lui faut un titre
deckfile.heading-twice: les colonnes {first} et {second} s’appellent toutes deux {name} ; chaque catégorie doit avoir son propre nom
deckfile.directions-twice: une deuxième ligne de « plus grand » et « plus petit » ; si c’est une carte, ses valeurs doivent être des nombres
deckfile.directions-astray: "la ligne de « plus grand » et « plus petit » n’est pas alignée sur l’en-tête : il lui faut une cellule par colonne"
deckfile.no-direction: "{text} n’est ni « plus grand » ni « plus petit »"
deckfile.open-quote: un guillemet s’ouvre ici et se ferme plus bas, avec une carte entre les deux
deckfile.long-row.spaces: la ligne a {count} cellules, et l’en-tête seulement {headings} ; retire la valeur en trop, ou mets entre guillemets droits un nom qui contient des espaces, comme "Apollo 11"
deckfile.long-row.commas: la ligne a {count} cellules, et l’en-tête seulement {headings} ; mets entre guillemets droits un nom ou un nombre qui contient une virgule, comme "1,5"
deckfile.long-row.other: la ligne a {count} cellules, et l’en-tête seulement {headings} ; retire la cellule en trop, ou donne un titre à sa colonne
deckfile.short-row:
  one: "la ligne est trop courte : elle a {count} cellule, et l’en-tête {headings}"
  other: "la ligne est trop courte : elle a {count} cellules, et l’en-tête {headings}"
deckfile.no-values: la ligne n’a pas de valeurs ; si c’est une carte, écris « - » pour chacune
deckfile.not-a-number: "{text} n’est pas un nombre"
deckfile.unit-missing: "unités mélangées : {text} n’a pas d’unité, et le reste de la colonne est en {usual}"
deckfile.unit-stray: "unités mélangées : {text} est en {unit}, et le reste de la colonne n’a pas d’unité"
deckfile.unit-differs: "unités mélangées : {text} est en {unit}, et le reste de la colonne en {usual}"
deckfile.two-readings: "{text} peut se lire de deux façons, {first} ou {second}"
deckfile.lone-mark.point: "{text} fait penser à un point décimal, mais cela ne suffit pas pour savoir si {other} vaut {first} ou {second}"
deckfile.lone-mark.comma: "{text} fait penser à une virgule décimale, mais c’est peut-être une erreur, et cela ne suffit pas pour savoir si {other} vaut {first} ou {second}"
deckfile.other-mark.point: "{text} n’est pas un nombre si le séparateur décimal est un point"
deckfile.other-mark.comma: "{text} n’est pas un nombre si le séparateur décimal est une virgule"
deckfile.times-and-numbers: la colonne mélange des durées et d’autres nombres, et {text} n’est pas comme le reste
deckfile.too-many-digits: "{text} a trop de chiffres pour une carte"

deckfile.title: "{text} sert de titre au paquet"
deckfile.above-header: le texte {text} est au-dessus de l’en-tête, et il est ignoré
deckfile.comment: le commentaire {text} est ignoré
deckfile.header-repeated: l’en-tête est répété, et il est ignoré
deckfile.labels: une ligne d’étiquettes est ignorée ({text})
deckfile.totals: une ligne de totaux ou de moyennes est ignorée
deckfile.not-totals: "{text} reste une carte, car ses valeurs ne résument pas les autres"
deckfile.directions: "{text} indique quelles valeurs gagnent, et n’est pas une carte"
deckfile.names: utilisée pour les noms des cartes
deckfile.empty-column: ignorée, car elle ne contient aucune valeur
deckfile.row-numbers: ignorée, car elle ne fait que numéroter les lignes
deckfile.links: ignorée, car elle contient des liens
deckfile.codes: ignorée, car elle contient des codes
deckfile.text: ignorée, car elle contient du texte
deckfile.missing-values:
  one: "{count} valeur manque, et perd contre n’importe quel nombre"
  other: "{count} valeurs manquent, et perdent contre n’importe quel nombre"
deckfile.read-as: "{text} se lit {number}, et de même pour les valeurs semblables"
deckfile.converted:
  one: "{text} est converti en {usual}"
  other: "{count} valeurs comme {text} sont converties en {usual}"
deckfile.day-serials: on dirait les nombres qu’un tableur utilise pour les dates, et les cartes afficheront ces nombres
deckfile.minutes: "{text} se lit en minutes et secondes, et de même pour les valeurs semblables"
deckfile.rounded: "{stored} se lit comme la feuille l’affiche, {text}, et de même pour les autres longues décimales"
deckfile.sheet: Sur {count} feuilles, c’est {name} qui est lue.
deckfile.hidden-rows:
  one: "{count} ligne masquée est lue avec les autres."
  other: "{count} lignes masquées sont lues avec les autres."

deckfile.choice.read-as: Lire {text}
deckfile.choice.missing: Compter ces cellules comme vides
deckfile.choice.lacks-values: Compter les dernières valeurs comme vides
deckfile.choice.leave-out-column: Ignorer la colonne
deckfile.choice.leave-out-row: Ignorer la ligne
deckfile.choice.every-row: Chaque ligne est une carte
deckfile.choice.no-header: C’est une carte
deckfile.choice.header: C’est l’en-tête
deckfile.choice.cards-like: "{name} est une carte"
deckfile.choice.mark: "{text} vaut {number}"
deckfile.choice.lower: Le plus petit gagne
deckfile.choice.higher: Le plus grand gagne
