words.you: you
words.list-next: ", {item}"
words.list-last: " and {item}"
