# `make generate` joins the schema: genqlient reads several files in a random order, which its output shows.
schema: ../../webui/node_modules/.cache/schema.graphqls
# Each game's folder has its own subscription.
operations: ../*/*.graphql
generated: operations_gen.go
optional: pointer
bindings:
  ID: { type: cardroom/domain/game.ID }
  Time: { type: time.Time }
  SentencePart: { type: cardroom/domain/words.Part, expect_exact_fields: "{ text card seat }" }
  GameKind: { type: cardroom/domain/game.Kind, marshaler: cardroom/cli/api.marshalEnum, unmarshaler: cardroom/cli/api.unmarshalEnum }
  BotLevel: { type: cardroom/domain/game.Level, marshaler: cardroom/cli/api.marshalEnum, unmarshaler: cardroom/cli/api.unmarshalEnum }
