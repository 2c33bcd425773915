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
            - "**/internal/games/*/*.go"
            - "!**/internal/games/*/{spec,text}.go"
            - "**/internal/games/*/bot/*.go"
            - "**/internal/games/*/solver/*.go"
            - "**/internal/games/*/cards/*.go"
            - "!$test"
          list-mode: strict
          allow:
            - cmp$
            - encoding/json$
            - errors$
            - fmt$
            - hash/fnv$
            - iter$
            - maps$
            - math
            - slices$
            - strconv$
            - strings$
            - sync$
            - unicode
            - golang.org/x/text
            - parlour/internal/game$
            - parlour/internal/games/
            - parlour/internal/msg$
            - parlour/internal/prose$
        games-know-only-the-contract:
          files:
            - "**/internal/games/**"
            - "**/internal/game/**"
            - "**/internal/wordlist/**"
            - "!$test"
          deny:
            - { pkg: "parlour/internal/store", desc: a game meets the rest only through its Spec and its Looks }
            - { pkg: "parlour/internal/match", desc: a game meets the rest only through its Spec and its Looks }
            - { pkg: "parlour/internal/table", desc: a game meets the rest only through its Spec and its Looks }
            - { pkg: "parlour/internal/player", desc: a game meets the rest only through its Spec and its Looks }
            - { pkg: "parlour/internal/server", desc: a game meets the rest only through its Spec and its Looks }
            - { pkg: "parlour/internal/cli", desc: a game meets the rest only through its Spec and its Looks }
            - { pkg: "parlour/internal/front$", desc: a game meets the rest only through its Spec and its Looks }
            - { pkg: "parlour/internal/front/tui", desc: a game meets the rest only through its Spec and its Looks }
            - { pkg: "parlour/internal/front/line", desc: a game meets the rest only through its Spec and its Looks }
            - { pkg: "parlour/internal/front/web", desc: a game meets the rest only through its Spec and its Looks }
        only-cli-lists-the-games:
          files:
            - "**/internal/**"
            - "!**/internal/games/**"
            - "!**/internal/wordlist/**"
            - "!**/internal/cli/**"
            - "!$test"
          deny:
            - { pkg: "parlour/internal/games", desc: no shared layer knows a game }
        the-core-knows-no-front-end:
          files:
            - "**/internal/game/*.go"
            - "**/internal/msg/**"
            - "**/internal/store/**"
            - "**/internal/match/**"
            - "**/internal/table/**"
            - "**/internal/player/**"
            - "**/internal/server/**"
            - "!$test"
          deny:
            - { pkg: "parlour/internal/front", desc: front ends call the core and never the other way round }
        below-the-player:
          files:
            - "**/internal/msg/**"
            - "**/internal/store/**"
            - "**/internal/match/**"
            - "**/internal/table/**"
            - "**/internal/server/**"
            - "**/internal/front/paint/**"
            - "**/internal/front/ui/**"
            - "**/internal/front/markup/**"
            - "!$test"
          deny:
            - { pkg: "parlour/internal/player", desc: a player sits above tables and matches }
        below-the-table:
          files:
            - "**/internal/msg/**"
            - "**/internal/store/**"
            - "**/internal/match/**"
            - "**/internal/server/**"
            - "**/internal/front/paint/**"
            - "**/internal/front/ui/**"
            - "**/internal/front/markup/**"
            - "!$test"
          deny:
            - { pkg: "parlour/internal/table", desc: a table sits above its match }
        below-the-match:
          files:
            - "**/internal/msg/**"
            - "**/internal/store/**"
            - "**/internal/server/**"
            - "**/internal/front/paint/**"
            - "**/internal/front/ui/**"
            - "**/internal/front/markup/**"
            - "!$test"
          deny:
            - { pkg: "parlour/internal/match", desc: a match sits above the store }
        only-tui-drives-the-terminal:
          files:
            - "**/internal/**"
            - "!**/internal/front/tui/**"
            - "!$test"
          deny:
            - { pkg: "charm.land/bubbletea", desc: draw on a paint.Canvas }

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
