words.you: you
# In a deleted player's seat. It must fit wherever a name does, so it takes no article and no case.
words.former-player: Former player
# What stands between the items of a list, and before its last.
words.list-next: ", "
words.list-last: " and "
# A word that changes before a value, by how the value begins. Spanish has "=y i: e". The longest beginning counts, and accents do not.
words.before: ""
words.quoted: '"{text}"'
words.decimal-mark: "."
words.thousands-mark: ","
