schema: [graph/schema/*.graphqls]
exec:
  layout: follow-schema
  dir: graph/generated
  package: generated
  # A list's elements are made one after another, so that a long list takes one core.
  worker_limit: 1
model:
  filename: graph/model/inputs_gen.go
  package: model

# Types are bound to the domain's own, as plain fields: a resolver costs a goroutine.
autobind: [cardroom/graph/model]
omit_slice_element_pointers: true
omit_complexity: true
omit_root_models: true
omit_gqlgen_version_in_file_notice: true
skip_mod_tidy: true
skip_validation: true

models:
  ID:
    model: [github.com/99designs/gqlgen/graphql.ID, cardroom/graph/model.GameID, cardroom/graph/model.GuestID]
  Int:
    model: [github.com/99designs/gqlgen/graphql.Int, cardroom/graph/model.SeatNumber, cardroom/graph/model.SmallCount]
  String:
    model: [github.com/99designs/gqlgen/graphql.String, cardroom/graph/model.Words]
  Card:
    model: [cardroom/graph/model.PlayingCard, github.com/99designs/gqlgen/graphql.String]
  SentencePart: {model: cardroom/domain/words.Part}
  BotLevel: {model: cardroom/graph/model.Level}
  GameKind:
    model: cardroom/domain/game.Kind
    enum_values:
      CRAZY_EIGHTS: {value: cardroom/domain/eights.Kind}
      TOP_TRUMPS: {value: cardroom/domain/trumps.Kind}
  GameStatus:
    model: cardroom/domain/table.Status
    enum_values:
      WAITING: {value: cardroom/domain/table.Waiting}
      PLAYING: {value: cardroom/domain/table.Playing}
      FINISHED: {value: cardroom/domain/table.Finished}
      ABANDONED: {value: cardroom/domain/table.Abandoned}
  Departure:
    model: cardroom/domain/table.Departure
    enum_values:
      LEFT: {value: cardroom/domain/table.Left}
      REMOVED: {value: cardroom/domain/table.Removed}
  Reaction:
    model: cardroom/domain/table.Reaction
    enum_values:
      APPLAUSE: {value: cardroom/domain/table.Applause}
      LAUGH: {value: cardroom/domain/table.Laugh}
      WOW: {value: cardroom/domain/table.Wow}
      OUCH: {value: cardroom/domain/table.Ouch}
      THINKING: {value: cardroom/domain/table.Thinking}
      GOOD_GAME: {value: cardroom/domain/table.GoodGame}
  Suit:
    model: cardroom/domain/eights.Suit
    enum_values:
      SPADES: {value: cardroom/domain/eights.Spades}
      HEARTS: {value: cardroom/domain/eights.Hearts}
      DIAMONDS: {value: cardroom/domain/eights.Diamonds}
      CLUBS: {value: cardroom/domain/eights.Clubs}
  Direction:
    model: cardroom/domain/eights.Direction
    enum_values:
      LEFT: {value: cardroom/domain/eights.Left}
      RIGHT: {value: cardroom/domain/eights.Right}
  DeckOrigin:
    model: cardroom/domain/deck/shelf.Origin
    enum_values:
      BUILT_IN: {value: cardroom/domain/deck/shelf.BuiltIn}
      SERVER: {value: cardroom/domain/deck/shelf.Server}
      MINE: {value: cardroom/domain/deck/shelf.Mine}
      SHARED: {value: cardroom/domain/deck/shelf.Shared}

  Game:
    model: cardroom/domain/table.Game
    fields: {messages: {resolver: true}}
  GameUpdate:
    model: cardroom/domain/table.Update
    fields: {events: {resolver: true}}
  MessageSent:
    fields: {message: {fieldName: Line}}
  Seat: {model: cardroom/domain/table.Seat}
  AwaitedPlayer: {model: cardroom/domain/table.Awaited}
  Move: {model: cardroom/domain/game.Move}
  LegalMove: {model: cardroom/domain/table.LegalMove}
  Advice:
    model: cardroom/domain/game.Advice
    fields: {parts: {resolver: true}}
  Rules: {model: cardroom/domain/game.Rules}
  Hand: {model: cardroom/domain/game.Hand}
  Board: {model: cardroom/domain/game.Board}
  OpenTable: {model: cardroom/domain/game.Open}

  CrazyEightsRules: {model: cardroom/domain/eights.Rules}
  CrazyEightsBoard: {model: cardroom/domain/eights.Board}
  CrazyEightsOpenTable: {model: cardroom/domain/eights.Open}
  ScoredRound: {model: cardroom/domain/eights.ScoredRound}
  CrazyEightsHand:
    model: cardroom/domain/eights.Hand
    fields: {mustPlay: {fieldName: Drawn}}

  TopTrumpsRules: {model: cardroom/domain/trumps.Rules}
  TopTrumpsHand: {model: cardroom/domain/trumps.Hand}
  TopTrumpsBoard: {model: cardroom/domain/trumps.Board}
  TopTrumpsOpenTable: {model: cardroom/domain/trumps.Open}
  TrumpsRound: {model: cardroom/domain/trumps.Round}
  ShownCard: {model: cardroom/domain/trumps.Shown}
  TrumpsCard: {model: cardroom/domain/deck.Card}
  Category: {model: cardroom/domain/deck.Category}
  Deck:
    model: cardroom/domain/deck.Deck
    fields: {csv: {resolver: true}}
  DeckReading: {model: cardroom/domain/deck/deckfile.Reading}
  DeckProblem: {model: cardroom/domain/deck/deckfile.Problem}
  SavedDeck: {model: cardroom/domain/deck/shelf.Item}

  Me:
    model: cardroom/domain/guest.Guest
    fields: {bot: {fieldName: Program}}
  Stats: {model: cardroom/domain/ledger.Stats}
  LengthBand: {model: cardroom/domain/ledger.LengthBand}
  DayTotal: {model: cardroom/domain/ledger.DayTotal}
  PastPlayer: {model: cardroom/domain/ledger.Player}
  RatingPoint: {model: cardroom/domain/ledger.RatingPoint}
  Replay:
    model: cardroom/domain/replay.Replay
    fields: {steps: {resolver: true}}
  ReplayStep: {model: cardroom/domain/replay.Step}
  ProgressPoint: {model: cardroom/domain/replay.ProgressPoint}
  Remark: {model: cardroom/domain/coach.Remark}
