words.you:
  acc: dich
  other: du
words.former-player: Ex-Spieler
words.list-next: ", "
words.list-last: " und "
words.before: ""
words.quoted: „{text}“
words.decimal-mark: ","
words.thousands-mark: .
