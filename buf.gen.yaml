version: v2
inputs:
  - directory: proto
plugins:
  - local: .cache/bin/protoc-gen-go
    out: api
    opt: paths=source_relative
  - local: .cache/bin/protoc-gen-go-grpc
    out: api
    opt: paths=source_relative
  - local: .cache/bin/protoc-gen-grpc-gateway
    out: api
    opt: paths=source_relative
  # A draft, which .tools/gen/openapi completes.
  - local: .cache/bin/protoc-gen-openapiv3
    out: .cache/openapi
