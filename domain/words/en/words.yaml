words.you: you
# What stands between the items of a list, and before its last.
words.list-next: ", "
words.list-last: " and "
words.decimal-mark: "."
words.thousands-mark: ","
