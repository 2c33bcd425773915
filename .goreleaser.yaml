version: 2
project_name: parlour

before:
  hooks:
    - go run ./tools/release v{{ .Version }}

builds:
  - env: [CGO_ENABLED=0]
    # tools/release/notices.go lists the same systems.
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X parlour/internal/cli.releaseVersion=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - LICENSE
      - README.md
      - CONTRIBUTING.md
      - docs
      - { src: build/THIRD-PARTY-NOTICES.txt, strip_parent: true }
      - { src: build/man/*, dst: man }
      - { src: build/completions/*, dst: completions }

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    section: games
    maintainer: The Parlour authors
    license: MIT
    description: |-
      Hangman, Faery Bingo and UNO in the terminal or a browser
      Play in full screen, in plain lines that a screen reader can read, or
      together over SSH and from phones.
    contents:
      - { src: build/man/*, dst: /usr/share/man/man6 }
      - { src: build/completions/parlour.bash, dst: /usr/share/bash-completion/completions/parlour }
      - { src: build/completions/_parlour, dst: /usr/share/zsh/vendor-completions/_parlour }
      - { src: build/completions/parlour.fish, dst: /usr/share/fish/vendor_completions.d/parlour.fish }
      - { src: LICENSE, dst: /usr/share/doc/parlour/copyright }
      - { src: build/THIRD-PARTY-NOTICES.txt, dst: /usr/share/doc/parlour/THIRD-PARTY-NOTICES.txt }

# A release is the files in dist, which can be put on any host.
release:
  disable: true
