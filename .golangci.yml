version: "2"

run:
  build-tags: [clients, deploy, peers]
  # Its lock is one for the whole machine, and would fail a run while another checkout is linted.
  allow-parallel-runners: true

linters:
  default: standard
  enable: [bodyclose, errorlint, misspell, nolintlint, revive, unconvert, usestdlibvars]
  exclusions:
    generated: strict
    presets: [std-error-handling]
    rules:
      # A table of rules reads as sentences only without the package's name.
      - source: '/ruletest"$'
        text: dot.imports
      # These are deprecated for outside users, and kept for the audit or the command.
      - linters: [staticcheck]
        path: ^rules/
        text: 'SA1019: .*It serves package audit'
      - linters: [staticcheck]
        path: ^cmd/
        text: 'SA1019: .*It serves the arbiter command'

formatters:
  enable: [gofmt]
