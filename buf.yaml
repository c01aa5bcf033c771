version: v2
modules:
  - path: proto
  # Written by `make generate`, so that generating needs no Buf Schema Registry.
  - path: .cache/googleapis
lint:
  use: [STANDARD, COMMENTS]
breaking:
  use: [FILE]
