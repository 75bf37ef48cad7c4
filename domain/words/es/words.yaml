words.you:
  ti: ti
  other: tú
words.list-next: ", "
words.list-last: " y "
words.decimal-mark: ","
words.thousands-mark: .
