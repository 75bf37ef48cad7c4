game.nobody-wins: La partie est finie, et personne ne gagne.
game.won:
  you: Tu gagnes la partie.
  other: "{player} gagne la partie."
game.turning-point: Le tournant
game.win-shared: Victoire partagée entre {players}.

option.deck.summary: "{name}, {count} cartes"
option.deck.sentence: On joue avec le paquet {name}.
option.unnamed-deck.summary: Paquet, {count} cartes
option.unnamed-deck.sentence: ""
option.unknown: il n’y a pas d’option {name} dans ce jeu, seulement {names}
option.no-choice: "{option} doit être parmi {choices}, pas {value}"
option.excluded: « {label} » ({name}) et « {otherLabel} » ({otherName}) ne vont pas ensemble
option.unknown-preset: "{game} n’a pas de variante {name}, seulement {names}"
option.out-of-range: "{option} doit aller de {min} à {max}, pas {value}"

record.options: le bloc d’options

game.over: la partie est finie
game.seats: "{game} se joue de {min} à {max} personnes, pas à {count}"
game.unknown: aucun jeu ne s’appelle {name}, il y a seulement {names}
game.rigged-seats:
  one: les donnes sont pour {count} personne, pas {seats}
  other: les donnes sont pour {count} personnes, pas {seats}
guest.unknown-token: "ce serveur ne connaît pas ton jeton : crée un nouveau profil"
guest.signed-out: cet appareil a été déconnecté
guest.erased: "un profil vient d’être supprimé : regarde à nouveau"
guest.wrong-code: ce code est mal tapé, déjà utilisé ou trop ancien
record.newer: l’enregistrement est au format {format}, et demande un Cardroom plus récent
record.no-format: "ce n’est pas un enregistrement : il manque \"format\": {format}"
record.in-player: "place {number} : {reason}"
record.no-deals: il manque "deals" dans le trucage
record.too-large: un enregistrement peut faire au plus {megabytes} Mo
record.not-text: l’enregistrement est vide ou n’est pas du texte
record.in-move: "coup {number} ({move}) : {reason}"
record.bad-json: "{what} n’est pas du JSON valide : ligne {line} : {reason}"
record.in-part: "{what} : {reason}"
record.key-case: la clé {key} dans {what} doit s’écrire "{known}"
record.key-twice: "{what} a deux fois la clé {key}, à la ligne {line}"
record.bad-unicode: "{what} n’est pas de l’Unicode valide à la ligne {line} : enregistre en UTF-8"
record.too-many: "{what} peut avoir au plus 100 000 clés, listes et objets"
record.too-deep: "{what} peut avoir au plus {depth} niveaux d’imbrication"
record.wrong-type: "{what} doit être {wanted}, pas du type JSON {found}"
record.whole: l’enregistrement
record.deals: la liste des donnes
record.key-in: "\"{key}\" dans {what}"
record.type.bool: true ou false
record.type.int: un nombre entier
record.type.number: un nombre
record.type.list: une liste
record.type.object: un objet
record.type.text: du texte
store.unavailable: "le serveur n’a pas accès à sa base de données pour l’instant : réessaie dans un moment"
text.too-long: "{what} peut avoir au plus {count} caractères"
text.control: "{what} ne peut pas contenir de caractères de contrôle"
text.blank: "{what} ne peut pas être vide"
text.name: un nom
