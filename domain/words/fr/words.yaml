words.you: toi
words.list-next: ", "
words.list-last: " et "
words.decimal-mark: ","
words.thousands-mark:  
