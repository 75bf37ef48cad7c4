deck.whole: le paquet
deck.name: le nom d’un paquet
deck.name-of-category: le nom de la catégorie {number}
deck.name-of-card: le nom de la carte {number}
deck.text-of-card: le texte de la carte {number}
deck.bad-picture: l’image de la carte {name} n’est pas un identifiant d’image
deck.unit-of: l’unité de la catégorie {category}
deck.bad-format: le format de la catégorie {category} ne peut pas avoir cette valeur de "{key}"
deck.no-such-category: le paquet n’a pas de catégorie {name}
deck.category-count: un paquet doit avoir de 1 à {most} catégories, pas {count}
deck.card-count: un paquet doit avoir de {fewest} à {most} cartes, pas {count}
deck.category-twice: deux catégories s’appellent {name}
deck.value-count:
  one: la carte {name} a {count} valeur, pas {wanted}
  other: la carte {name} a {count} valeurs, pas {wanted}
deck.value-not-finite: la carte {name} a une valeur qui n’est pas un nombre

shelf.no-such-deck: ce paquet n’existe pas, ou il a été supprimé
shelf.full: "tu peux garder {count} paquets : supprimes-en un d’abord"
shelf.not-yours: tu ne peux modifier ou supprimer que tes propres paquets
shelf.changed-meanwhile: le paquet a été enregistré ailleurs depuis que tu l’as ouvert
shelf.check-it: Lance « cardroom deck check » sur le fichier pour voir les réponses possibles aux questions. Avec --csv, la commande écrit un fichier qui n’en pose aucune.
