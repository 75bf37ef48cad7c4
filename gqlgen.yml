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

directives:
  goEvent: {skip_runtime: true}

# The schema binds every other type, where it declares it.
models:
  ID:
    model: [github.com/99designs/gqlgen/graphql.ID, cardroom/domain/game.ID, cardroom/graph/model.GuestID]
  Int:
    model: [github.com/99designs/gqlgen/graphql.Int, cardroom/graph/model.SeatNumber, github.com/99designs/gqlgen/graphql.Uint8]
  String:
    model: [github.com/99designs/gqlgen/graphql.String, cardroom/graph/model.Words, cardroom/graph/model.Text, cardroom/graph/model.PictureID, cardroom/domain/eights.RankSign]
