words.you: toi
words.former-player: Ancien profil
words.list-next: ", "
words.list-last: " et "
words.before: ""
words.quoted: « {text} »
words.decimal-mark: ","
words.thousands-mark:  
