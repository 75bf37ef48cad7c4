top-trumps.reason.only-category: It is the only category.
top-trumps.reason.plans-ahead: It gives up a better result in this round, because the cards that meet afterwards then suit you more.
top-trumps.reason.sure-by-memory: Going by where the cards shown so far have gone, your {value} is sure to win.
top-trumps.reason.unmatched: No other card matches your {value} in {category}.
top-trumps.reason.hopeless: Whatever you choose, another player's card is sure to beat yours.
top-trumps.reason.hope-of-draw: Your {value} cannot win outright, but it is your best hope of a draw, which keeps you the choice.
top-trumps.reason.no-value: Your card cannot win, but it draws in {category} if no other card has a value there either.
top-trumps.reason.odds: Against the cards not yet shown, your {value} wins about {wins} times in 100.
top-trumps.reason.odds-with-draws: Against the cards not yet shown, your {value} wins about {wins} times in 100 and draws {draws}.
