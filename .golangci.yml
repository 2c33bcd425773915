version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - gocyclo
    - intrange
    - makezero
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
    - usetesting
  settings:
    gocyclo:
      min-complexity: 22
    errcheck:
      exclude-functions:
        - (*os.File).Close
        - (*io.PipeWriter).Close
    forbidigo:
      forbid:
        - pattern: ^time\.Sleep$
          msg: wait for the thing itself
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        rules-are-pure:
          files:
            - "**/internal/game/*.go"
            - "**/internal/hangman/*.go"
            - "**/internal/hangman/solver/*.go"
            - "**/internal/bingo/*.go"
            - "**/internal/bingo/cards/*.go"
            - "**/internal/bingo/party/*.go"
            - "**/internal/uno/*.go"
            - "**/internal/uno/bot/*.go"
            - "!$test"
          list-mode: strict
          allow:
            - cmp$
            - errors$
            - fmt$
            - iter$
            - maps$
            - math$
            - math/bits$
            - math/rand/v2$
            - slices$
            - strconv$
            - strings$
            - sync$
            - unicode
            - golang.org/x/text
            - parlour/internal/game$
            - parlour/internal/prose$
            - parlour/internal/games/hangman$
            - parlour/internal/games/uno$
            - parlour/internal/games/faery$
            - parlour/internal/games/bingo/cards$
        shared-layers-know-no-game:
          files:
            - "**/internal/game/**"
            - "**/internal/table/**"
            - "**/internal/front/**"
            - "**/internal/paint/**"
            - "**/internal/store/**"
            - "**/internal/room/**"
            - "**/internal/server/**"
            - "**/internal/visit/**"
            - "**/internal/line/**"
            - "**/internal/tui/**"
            - "!$test"
          deny:
            - pkg: parlour/internal/hangman
              desc: only cli lists the games
            - pkg: parlour/internal/bingo
              desc: only cli lists the games
            - pkg: parlour/internal/uno
              desc: only cli lists the games
        games-know-no-front-end:
          files:
            - "**/ui/**"
            - "**/internal/front/**"
            - "**/internal/table/**"
          deny:
            - pkg: parlour/internal/tui
              desc: a game meets the front ends only through package front
            - pkg: parlour/internal/line
              desc: a game meets the front ends only through package front
            - pkg: charm.land/bubbletea
              desc: only tui drives the terminal

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
