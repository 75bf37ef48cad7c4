vocabulary.lower: plus petit, plus petite, plus bas, plus basse, bas, plus faible, moins, minimum, le plus bas, le plus petit, le plus faible
vocabulary.higher: plus grand, plus grande, plus haut, plus haute, haut, plus fort, plus élevé, plus, maximum, le plus haut, le plus grand, le plus fort, le plus élevé
vocabulary.wins: "{word} gagne, {word} l’emporte, {word} est mieux"

vocabulary.name: nom, noms, nom de la carte
vocabulary.first: carte, description, titre, modèle
vocabulary.text: texte de la carte
vocabulary.remarks: note, notes, commentaire, commentaires, remarque, remarques, anecdote, source

vocabulary.units: unité, unités
vocabulary.totals: total, totaux, somme, moyenne

vocabulary.missing: inconnu, inconnue, aucun, aucune, non disponible, n.c., n.d., s.o.
