# For translators:
# - A tab separates the cells of a row. Keep a row within 76 columns if you can; its last cell wraps.
# - What begins in lower case is a cell, or an error, to which the terminal adds a capital and a full stop.
# - A {reason} is another error, or the system's own words. Keep it after a colon or in brackets.
# - Where a sentence says what to type ("Type help", "yes or no", "easy, medium or hard"), write your first word from terminal.typed.
# - Flags (--name), commands of the shell (cardroom join) and the menu's q stay as they are.

# What a player may type, separated by spaces. The first is the one that is shown and that Tab completes. Each is one short word, or
# is joined by hyphens. The English words work in every language, and letter case and accents do not matter, so list neither.
# Within a group no word may have two meanings, the English ones included, and a command may not be a move, a suit or an answer.
terminal.typed.command.start: start
terminal.typed.command.fill: fill
terminal.typed.command.bot: bot
terminal.typed.command.remove: remove
terminal.typed.command.readmit: readmit
terminal.typed.command.release: release
terminal.typed.command.rematch: rematch
terminal.typed.command.decline: decline
terminal.typed.command.hint: hint
terminal.typed.command.say: say
terminal.typed.command.react: react
terminal.typed.command.standin: standin
terminal.typed.command.back: back
terminal.typed.command.device: device
terminal.typed.command.leave: leave
terminal.typed.command.table: table
terminal.typed.command.rules: rules
terminal.typed.command.help: help ?
terminal.typed.command.quit: quit q exit
terminal.typed.command.tables: tables
terminal.typed.command.sit: sit
terminal.typed.command.watch: watch
terminal.typed.command.open: open
terminal.typed.command.members: members
terminal.typed.command.standings: standings
terminal.typed.answer.yes: yes y
terminal.typed.answer.no: no n
# The first word is also the level's name in the set-up, and in terminal.against.
terminal.typed.level.easy: easy
terminal.typed.level.medium: medium
terminal.typed.level.hard: hard
terminal.typed.reaction.applause: applause
terminal.typed.reaction.laugh: laugh
terminal.typed.reaction.wow: wow
terminal.typed.reaction.ouch: ouch
terminal.typed.reaction.thinking: thinking
terminal.typed.reaction.good-game: good-game

# The day and the month have two digits.
terminal.date: "{year}-{month}-{day}"
terminal.percent: "{number}%"
# The name of someone who gives none.
terminal.default-name: Player

terminal.menu.statistics: "1\tShow the statistics"
terminal.menu.play: "{number}\tPlay {game}"
terminal.menu.quit: "q\tQuit"
terminal.menu.choose: Choose {numbers} or q.
terminal.menu.unknown: "{text} is not on the menu"
terminal.setup.play: Press Enter to play, type a number to change that, or q to go back.
terminal.setup.done: Type a number to change that rule, or press Enter when you are done.
terminal.setup.bots: Bots
terminal.setup.level: Level
terminal.setup.deck: Deck
terminal.setup.rules: Rules
terminal.setup.own-rules: Your own
terminal.setup.single-rules: Single rules
terminal.setup.switch:
  =true: "On"
  other: "Off"
terminal.setup.switch-help: "{label}. {help}"
terminal.setup.how-many-bots: How many bots, from {min} to {max}? Enter changes nothing.
terminal.setup.which: Type a number or a name. Enter changes nothing.
terminal.setup.which-deck: Type a number, a name or the path of a deck file. Enter changes nothing.
terminal.setup.one-of: The choices are {choices}. Enter changes nothing.
terminal.setup.between: Type a number from {min} to {max}. Enter changes nothing.
terminal.setup.not-a-number: "{text} is not a whole number"
terminal.against: "{game} against {bots} ({level})."
terminal.type-help: Type help for the commands.
terminal.rigged: "This game is rigged: its deals were chosen, and it counts in no statistics."
terminal.not-stored: The game is not finished, and is not stored.
terminal.cannot-store: "cannot store the game: {reason}"
terminal.bad-bots:
  one: "cannot play against {count} bot: {reason}"
  other: "cannot play against {count} bots: {reason}"
terminal.rig-seats: the rig is for {count} players, not {asked}
terminal.rig-game: the rig is for {game}, not {asked}
terminal.too-many-bots: a table of {count} has room for 0 to {most} bots beside you, not {asked}
terminal.no-view: the game {name} cannot be shown in a terminal
terminal.saved: The record is in {file}.
terminal.cannot-save: "cannot save the record as {file}: {reason}"
terminal.upgraded: The database is upgraded. It is kept as it was for {count} days, in {file}

terminal.file.missing: no such file or directory
terminal.file.forbidden: permission denied
terminal.file.folder: is a directory
terminal.file.about: "{file}: {reason}"
terminal.file.rig: "the rig {file}: {reason}"
terminal.file.cannot-write: "cannot write {file}: {reason}"
terminal.file.cannot-read-deck: "cannot read the deck {file}: {reason}"
# The reason ends in a full stop, and the advice is a sentence.
terminal.file.bad-deck: "deck {file}: {reason} {advice}"
terminal.file.no-decks: the folder {folder} holds no .csv, .tsv or .txt deck

terminal.statistics.title: "{game} statistics"
terminal.statistics.figures: "\
  Games played\t{games}\n\
  Computer wins\t{computer}\n\
  Human wins\t{human}\n\
  Average draws\t{draws}\n\
  Most rounds\t{rounds}"
terminal.statistics.failed: "cannot read the statistics: {reason}"

terminal.label:
  you: "{name} (you)"
  other: "{name}"
terminal.cards:
  one: "{count} card"
  other: "{count} cards"
terminal.no-cards: none
# The time is minutes and seconds, as in 0:45.
terminal.time-left: "[{time} left]"
terminal.highlight: "{title}: {story}"
terminal.final-scores: Final scores
terminal.hint: "Hint: {move}. {reason}"

# The rows of help. {command} is the word from terminal.typed.command. Translate what is in capitals too.
terminal.command.start: "{command}\tstart now, with fewer players"
terminal.command.fill: "{command} [LEVEL]\tstart now, with bots in the empty seats"
terminal.command.bot: "{command} [LEVEL]\tadd one bot: easy, medium or hard"
terminal.command.remove: "{command} NAME\ttake a player from the table"
terminal.command.readmit: "{command} NAME\tlet someone who was removed join again"
terminal.command.release: "{command} NAME\tstop keeping a seat for someone"
terminal.command.rematch: "{command}\toffer another game, or accept one"
terminal.command.decline: "{command}\tturn the rematch down, and go"
terminal.command.hint: "{command}\tsuggest a move; the game can then only lower your rating"
terminal.command.say: "{command} TEXT\tsay something to the table"
terminal.command.react: "{command} HOW\t{reactions}"
terminal.command.standin: "{command}\thave a bot play for an absent player whose turn it is"
terminal.command.back: "{command}\tsay that you are back, after a time-out, a stand-in or a pause"
terminal.command.device: "{command}\tmake a code with which another device plays as you"
terminal.command.leave: "{command}\tgive your seat up for good"
terminal.command.table: "{command}\tshow the table again"
terminal.command.rules: "{command}\ttell this table's rules"
terminal.command.help: "{command}\tshow this list"
terminal.command.quit: "{command}\tclose this terminal, keeping any seat"
terminal.local.hint: "{command}\tsuggest a move, from what you can see"
terminal.local.table: "{command}\tshow the table again"
terminal.local.rules: "{command}\ttell this game's rules"
terminal.local.help: "{command}\tshow this list"
terminal.local.quit: "{command}\tgive the game up and go back to the menu"
terminal.no-level: there is no level {name}, only easy, medium and hard
terminal.no-player: there is nobody called {name}, only {names}
terminal.not-removed: nobody called {name} is kept from this table
terminal.no-reaction: the reactions are {reactions}
terminal.hint-cost: After a hint, this game can lower your rating but not raise it.
terminal.hint-question: Take the hint? (yes or no)
terminal.leave-cost: Leaving counts as a loss in your rating, where quit would keep your seat.
terminal.leave-question: Leave? (yes or no)
terminal.left: You have left the table.

terminal.table-for: "{game} for {count} players."
terminal.turn-clock:
  one: With several people at the table, each has {count} second for a turn.
  other: With several people at the table, each has {count} seconds for a turn.
terminal.commitment: "Commitment: {commitment}"
terminal.entropy: "Your entropy: {entropy}"
terminal.shuffle-noted: Shuffle {commitment}, noted in full for cardroom verify.
terminal.seat-kept: "Your seat is kept. To take it back:"
terminal.seat-not-kept: "if this terminal closes, your seat cannot be taken back: {reason}"
terminal.waiting:
  one: "Waiting for {count} more player. At the table: {names}."
  other: "Waiting for {count} more players. At the table: {names}."
terminal.seats-kept: "Seats are kept for: {names}."
terminal.fill-or-start: Type fill to give the empty seats to bots, or start to play with fewer.
terminal.abandoned: The game will not be finished.
terminal.unseated: you no longer have a seat at this table
terminal.stood-in: Type back to play your own turns again.
terminal.paused: The game is paused until someone is back. Type back to go on.
terminal.away: Your last turn was played for you. Type back, or just make your next move.
terminal.last-call: In {count} seconds your turn will be played for you.
terminal.still-sending: your last move is still on its way
terminal.not-a-command: "{text} is not a command: type help to see them"
terminal.not-your-turn: "it is {name}'s turn: type help to see what you can do meanwhile"

terminal.disconnected: "{name} is not connected."
terminal.connected: "{name} is connected."
terminal.offer-stand-in: "{name} has been gone for a minute. Type standin to have a bot play for them until they are back."
terminal.no-stand-in: a bot can stand in only while the game waits for another person
# These stand beside a player's name.
terminal.remark.left: left; a bot plays on
terminal.remark.stand-in: a bot stands in
terminal.remark.bot: bot
terminal.remark.disconnected: not connected
terminal.remark.away: away

terminal.rematch.offer: Type rematch to play again, or quit.
terminal.rematch.answer: Type rematch to accept, or decline.
terminal.rematch.new-rules: The rules have changed. Play by these? (yes or no)
terminal.rematch.replaced: The host changes the rules, so the rematch moves to a new table.
terminal.rematch.declined: You decline the rematch.
terminal.rematch.none: nobody has offered a rematch
terminal.rematch.started: "the rematch has started without you: type rematch again when it is over"
terminal.rematch.not-awaited: no seat is kept for {name}

terminal.room.title:
  one: "{room}: {count} member."
  other: "{room}: {count} members."
terminal.room.back: You are back in {room}.
terminal.room.joins: "{name} joins the room."
terminal.room.leaves: "{name} leaves the room."
terminal.room.opened: Table {number} is open for {game}, with {names}. Type sit {number} to play.
terminal.room.called: The tournament calls you to your table.
terminal.room.round: "Tournament in {game}: round {round} of {rounds} is being played."
terminal.room.round-over: "Tournament in {game}: round {round} of {rounds} is over."
terminal.room.tournament-over: "Tournament in {game}: the final standings."
terminal.room.all-time: All games
terminal.room.season: Season {season}
terminal.room.standings: "\t\tPoints\tWins\tGames"
terminal.room.you: "{name} (you)"
terminal.room.here:
  =true: here
  other: away
terminal.room.organiser:
  =true: organiser
  other: ""
terminal.room.code: Others join with the code {code}.
terminal.room.running: "Playing: {names}"
terminal.room.yours: "Your table: {names}"
terminal.room.reserved: "Tournament: {names}"
terminal.room.free:
  one: "{count} seat free: {names}"
  other: "{count} seats free: {names}"
terminal.room.no-tables: No table is open. Type open to open one.
terminal.room.seat-kept: Your seat is kept. In the room, type sit to take it back.
terminal.room.leave-question: Stop being a member of {room}? (yes or no)
terminal.room.left: You have left the room. Your standings come back if you join again.
terminal.room.command.tables: "{command}\tlist the tables that wait or play"
terminal.room.command.sit: "{command} [N]\ttake a seat at a table, or go back to yours"
terminal.room.command.watch: "{command} [N]\twatch a table"
terminal.room.command.open: "{command} [GAME]\topen a table by the house rules; the games are {games}"
terminal.room.command.members: "{command}\tlist the members, and who is here"
terminal.room.command.standings: "{command}\tshow the standings of the room and its tournament"
terminal.room.command.device: "{command}\tmake a code with which another device plays as you"
terminal.room.command.leave: "{command}\tstop being a member"
terminal.room.command.help: "{command}\tshow this list"
terminal.room.command.quit: "{command}\tclose this terminal, and stay a member"
terminal.room.quit-table: "{command}\tgo back to the room, keeping any seat"
terminal.room.which-table: give the number of a table that is open
terminal.room.no-game: there is no game {name}, only {games}
terminal.room.no-chat: "a room's chat is at its tables: sit down or open one, and say it there"
terminal.room.started: "that game has started: type watch and its number to watch it"
terminal.room.gone: you are no longer in this room
terminal.room.not-in: "that page is for the room's members: join with its code or its invitation"
terminal.room.not-kept: a room needs a player who can be kept
terminal.room.tables-only: --watch and --program are for a game's link, not a room's

terminal.host.ask-passphrase: "Type this server's passphrase, which is not shown:"
terminal.host.is-link: "that is a game's link: take a seat there with cardroom join"
terminal.host.passphrase: "this server opens a table only with its passphrase: give it with --passphrase"
terminal.host.deck-stays: "your deck stays saved on the server: {reason}"
terminal.host.link: "The table's link: {link}"
terminal.host.invite: "Friends open this link in a browser, or give it to cardroom join:"
terminal.host.loopback: Only this computer can reach it, unless the server has --listen 0.0.0.0:PORT.
terminal.host.serves-until-empty: The server runs on until the other players have gone.
terminal.host.serves-until-quit: The server runs on for the other players. Type quit to stop it.
terminal.host.stops: The server stops. Start it with the same --listen and --db to go on.

# A line that ends in a link or a file has no full stop.
terminal.serving.at: Cardroom is serving at {link}
terminal.serving.public: Friends can come in at {link}
terminal.serving.network: Friends on the same network can come in at {link}
terminal.serving.loopback: Only this computer can reach it. To let friends on the same network in, start it with --listen 0.0.0.0:{port}
terminal.serving.store: Games are stored in {place}
terminal.serving.deck: The default {game} deck is {deck}
terminal.serving.cannot-listen: "cannot listen on {address} ({reason}): choose another HOST:PORT with {flag}"
terminal.serving.port-taken: "cannot listen on {address} (address already in use): choose another HOST:PORT with {flag}"
terminal.serving.low-port: "cannot listen on {address} (permission denied): give the program the right to low ports (on Linux, CAP_NET_BIND_SERVICE), or choose another HOST:PORT with {flag}"

terminal.join.no-game: "there is no game at {link}: ask the host for the link again"
terminal.join.needless-code: "a game's link takes nothing after it, such as {text}: a name goes after --name"
terminal.join.welcome-back: Welcome back, {name}.
terminal.join.over: this game is over
terminal.join.started: "this game has started and has no seat for you: add --watch to watch it"
terminal.join.started-left: "you left this game, and it goes on without you: add --watch to watch it"
terminal.join.started-removed: "the host removed you, and the game has started: add --watch to watch it"
terminal.join.rigged: Join this rigged game? (yes or no)
terminal.join.several-seats: "this computer keeps the seats of {names}: say which is yours with --name"

terminal.player.ask-code: "Type the code, which is not shown:"
terminal.player.no-code: no code was given
terminal.player.signed-in: This terminal now plays as {name} on {server}.
terminal.player.playing-as: You play as {name}.
terminal.player.ask-name: What is your name? Enter makes it {name}.
terminal.player.kept: From now on you are {name} on this server, with your own history and rating.
terminal.player.not-kept: "this terminal cannot remember you: {reason}"
terminal.player.elsewhere: "{name} is here already, in another terminal."
terminal.player.another: Type a name to be another player, or press Enter to be the same one.
terminal.player.here-too: Play that seat in this terminal too? (yes or no)
terminal.player.rating:
  =0: "{game}: no rated games yet."
  one: "{game}: rated {rating} after {count} game."
  other: "{game}: rated {rating} after {count} games."
terminal.player.recovery-unconfirmed: "the answer was lost, and any earlier recovery code may have ended: run this again for a new one"
terminal.player.seat: "You have a seat at {game}:"
terminal.player.several: "this terminal has the players {names}: say which you are with --name"
terminal.player.nobody: "no such player is signed in to {server}: take a code with cardroom player sign-in"
terminal.player.unknown: This server does not know {name}, who is kept until it does.
terminal.player.was-signed-out: "{name} was signed out of this terminal from another device: sign in with a new code, or run this again to go on without them"
terminal.player.code: "On the other device, enter the code {code} or open this link. It works once, within ten minutes, and whoever has it becomes you."
terminal.player.recovery: "This recovery code signs {name} in on any device, and ends any earlier one. Keep it safe, since it is shown once:"
terminal.player.recovery-made: The recovery code was made on {date}.
terminal.player.recovery-ended: That device had the recovery code, which has ended too. Make a new one with cardroom player recovery.
terminal.player.devices: "{name} is signed in on these devices:"
terminal.player.this-device: this terminal
terminal.player.used: last used {date} {time}
terminal.player.no-device: "{name} has no device {device}: cardroom player show lists them"
terminal.player.only-way: "this terminal is the only way in for {name}: make a code with cardroom player recovery first, or add --force to lose them for good"
terminal.player.file-exists: "{file} exists already: name another file with --to"
terminal.player.downloaded: Everything about {name} is in {file}.
terminal.player.what-goes: "This deletes {name} from {server}, on every device: your name, messages, decks, pictures, ratings and history. You leave every table and room. Nobody can undo it."
terminal.player.what-stays: Other people keep the games that they played with you, with “Former player” in your seat. A deck of yours that others have played keeps its names and values in those games, without owner, text or pictures. Copies that others saved stay theirs, and so does whatever they wrote about you. A room keeps its finished decks, less your pictures, and if you are its only organiser, the member who joined first takes over.
terminal.player.ask-delete: "To delete {name}, type that name:"
terminal.player.not-deleted: "{name} was not deleted"
terminal.player.deleted: "{name} is deleted."
terminal.player.signed-out: "{name} is signed out of device {device}."
terminal.not-an-address: "{text} is not a web address such as http://192.168.1.5:8080"
terminal.not-a-link: "{text} is not a game's link, which looks like http://HOST:PORT/g/ID; for a room, give its link, or its server and then its code"
terminal.not-an-id: "{text} is not a game's id: was the whole link copied?"

# The server has worded its refusal already.
terminal.refused: "{reason}"
terminal.unreachable: "cannot reach the server {server}: {reason}"
terminal.silent: "cannot reach the server {server}: it does not answer"
terminal.no-such-host: "cannot reach the server {server}: no computer of that name was found"
terminal.not-listening: "cannot reach the server {server}: it is not running, or the network is down"
terminal.cut-off: "cannot reach the server {server}: the connection was cut"
terminal.untrusted: "cannot reach the server {server}: its certificate is not trusted ({reason})"
terminal.no-socket: "{server} lets no WebSocket through: it answers {status}"
terminal.subscription-ended: "cannot reach the server {server}: it ended the subscription"
terminal.moved: "{old} has moved to {new}"
terminal.not-cardroom: "{server} does not answer as a Cardroom server ({status})"
terminal.nonsense: the server's answer makes no sense
terminal.unconfirmed: no answer came, so that may or may not have been done, and it was not sent again ({reason})
terminal.not-made: "that did not reach the server: try it again"
terminal.retrying: trying again ({reason})
terminal.resending: your move will be sent again until it arrives ({reason})
terminal.offline: "the server cannot be reached at the moment: wait for it, or type quit"
terminal.lost: The connection is lost, so what you see may be out of date. Reconnecting…
terminal.cannot-follow: cannot follow the game, but will keep trying ({reason})
terminal.reconnected: Connected again.

terminal.replay.title: "{game}: {names}."
terminal.replay.holds: "{name} holds\t{cards}"
terminal.replay.unfinished:
  one: The record ends after {count} move, before the game does.
  other: The record ends after {count} moves, before the game does.
terminal.replay.legal-moves: "Legal moves: {moves}"

terminal.verify.passed: The shuffle checks out.
terminal.verify.commitment: "Commitment\t{commitment}"
terminal.verify.entropy:
  =0: "Entropy from\tnobody, so the server alone decided the deals"
  other: "Entropy from\t{names}"
terminal.verify.deals:
  one: "Dealt again\t{count} deal, card for card"
  other: "Dealt again\t{count} deals, card for card"
terminal.verify.moves:
  one: "Played again\t{count} move, all legal, to the end"
  other: "Played again\t{count} moves, all legal, to the end"
terminal.verify.by-itself: This shows that the record agrees with itself. Give --commitment and --entropy to check it against what you saw and sent.
terminal.verify.as-seen: It is the commitment that you saw. Give --entropy to check that your share was used.
terminal.verify.as-sent: It is the commitment that you saw, and your entropy was used.

terminal.deck.note: "Note: {note}"
terminal.deck.unplayable: "{file} cannot be played until that is mended"
terminal.deck.choice: "  {label}: {flag}"
terminal.deck.sheets: "To read another, give --sheet one of {sheets}."
terminal.deck.no-column: "{flag} must begin with a column's heading or number, as in {example}"
terminal.deck.no-role: "a role is one of {roles}"
terminal.deck.card: Card
terminal.deck.size:
  one: "{name}: {cards} cards, {count} category."
  other: "{name}: {cards} cards, {count} categories."
terminal.deck.balance: "Category\tBest\tRange\tTies"
terminal.deck.category:
  =true: "{name}\tlowest\t{min} to {max}\t{ties}"
  other: "{name}\thighest\t{min} to {max}\t{ties}"
terminal.deck.ties: Ties is how often two cards have the same value.
