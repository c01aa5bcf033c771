version: "2"

run:
  build-tags: [clients, deploy, peers]

linters:
  default: standard
  enable: [bodyclose, errorlint, misspell, nolintlint, revive, unconvert, usestdlibvars]
  exclusions:
    generated: strict
    presets: [std-error-handling]

formatters:
  enable: [gofmt]
