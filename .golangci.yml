version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    # The layers of docs/architecture.md. Tests may import what they need. The longer of two prefixes wins.
    depguard:
      rules:
        domain:
          files: ['${base-path}/domain/**', '!$test']
          list-mode: lax
          allow: [cardroom/domain/]
          deny:
            - {pkg: cardroom/, desc: the domain is the lowest layer}
            - {pkg: gorm.io/, desc: only db knows the database}
            - {pkg: github.com/99designs/gqlgen, desc: only graph knows GraphQL}
            - {pkg: net/http, desc: the domain knows no transport}
        # It lists what is no game, so that it holds for a new game too.
        no-game:
          files: ['${base-path}/{domain,db,graph}/**', '!${base-path}/domain/games/**', '!${base-path}/domain/*/bot/**', '!${base-path}/domain/eights/eightstest/**', '!${base-path}/graph/model/**', '!$test']
          list-mode: lax
          allow:
            - cardroom/domain/bots
            - cardroom/domain/coach
            - cardroom/domain/code
            - cardroom/domain/deck
            - cardroom/domain/dossier
            - cardroom/domain/erasure
            - cardroom/domain/game$
            - cardroom/domain/game/
            - cardroom/domain/guest
            - cardroom/domain/ledger
            - cardroom/domain/picture
            - cardroom/domain/replay
            - cardroom/domain/room
            - cardroom/domain/report
            - cardroom/domain/table
            - cardroom/domain/upkeep
            - cardroom/domain/words
          deny: [{pkg: cardroom/domain/, desc: neither shared code nor another game may import a game}]
        game:
          files: ['${base-path}/domain/game/*.go', '!$test']
          list-mode: lax
          allow: [cardroom/domain/words]
          deny: [{pkg: cardroom/, desc: every other package builds on this one}]
        eights-bot:
          files: ['${base-path}/domain/eights/bot/**', '!$test']
          list-mode: lax
          allow: [cardroom/domain/eights, cardroom/domain/game$, cardroom/domain/trial, cardroom/domain/words]
          deny: [{pkg: cardroom/, desc: a bot knows its own game alone}]
        trumps-bot:
          files: ['${base-path}/domain/trumps/bot/**', '!$test']
          list-mode: lax
          allow: [cardroom/domain/trumps, cardroom/domain/game$, cardroom/domain/trial, cardroom/domain/words]
          deny: [{pkg: cardroom/, desc: a bot knows its own game alone}]
        cli:
          files: ['${base-path}/cli/**', '!${base-path}/cli/{crazyeights,toptrumps}/**', '!${base-path}/cli/games.go', '!$test']
          list-mode: lax
          deny:
            - {pkg: cardroom/domain/eights, desc: a game is named only in its own folder and in the list}
            - {pkg: cardroom/domain/trumps, desc: a game is named only in its own folder and in the list}
            - {pkg: cardroom/cli/crazyeights, desc: a game is named only in its own folder and in the list}
            - {pkg: cardroom/cli/toptrumps, desc: a game is named only in its own folder and in the list}
        db:
          files: ['${base-path}/db/**', '!$test']
          list-mode: lax
          allow: [cardroom/db, cardroom/domain/]
          deny: [{pkg: cardroom/, desc: db builds on the domain alone}]
        graph:
          files: ['${base-path}/graph/**', '!$test']
          list-mode: lax
          allow: [cardroom/graph, cardroom/domain/]
          deny: [{pkg: cardroom/, desc: graph builds on the domain alone}]
    errcheck:
      exclude-functions: ['(*github.com/coder/websocket.Conn).CloseNow']
    misspell:
      ignore-rules: [behaviour, colour]
  exclusions:
    presets: [comments, std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [cardroom]
run:
  allow-parallel-runners: true
