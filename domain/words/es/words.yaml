words.you:
  ti: ti
  other: tú
words.former-player: Exjugador
words.list-next: ", "
words.list-last: " y "
words.before:
  =y i: e
  =y hi: e
  =y hia: y
  =y hie: y
  =o o: u
  =o ho: u
  =o 8: u
  other: ""
words.quoted: «{text}»
words.decimal-mark: ","
words.thousands-mark: .
