words.you:
  acc: dich
  other: du
words.list-next: ", "
words.list-last: " und "
words.decimal-mark: ","
words.thousands-mark: .
