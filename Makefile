# Building and testing need only Go. The generators are pinned in .tools/ and built on first use.

TOOLS := .cache/bin
BUF := $(TOOLS)/buf
APIDIFF := $(TOOLS)/apidiff
PLUGINS := $(TOOLS)/protoc-gen-go
GOOGLEAPIS := .cache/googleapis/google/api/annotations.proto

# The released commits, which `make breaking` compares with. Each is named by the file of its recorded answers.
BASE ?= $(basename $(notdir $(wildcard cmd/arbiter/testdata/releases/*.jsonl)))

# Real games for `make bench` and `make pgo`: the player files, if they are beside this checkout.
GAMES ?= $(shell LC_ALL=C ls ../shared/data/games/*.pgn 2>/dev/null | LC_ALL=C grep '/[A-Z][^/]*$$')

# An extract of Lichess's database for both, as plain PGN. Without one, the games are given clocks.
LICHESS ?= $(wildcard ../shared/data/games/lichess_db.pgn)

# Labelled endings for `make bench`: a folder with misjudged.txt, fair.txt and composed.tsv.
WINNABILITY ?= $(wildcard ../shared/data/winnability)

.PHONY: build test generate check-generated lint-proto breaking protos npm bench bench-peers pgo help

build: ## Build bin/arbiter; with GOAMD64=v3 it is faster, and needs AVX2
	go build -o bin/arbiter ./cmd/arbiter

test: ## Run the tests
	go test ./...

generate: $(BUF) $(PLUGINS) $(GOOGLEAPIS) ## Write api/ from proto/
	$(call generate,.)

check-generated: $(BUF) $(PLUGINS) $(GOOGLEAPIS) ## Fail unless api/ is what proto/ generates
	rm -rf .cache/generated
	$(call generate,.cache/generated)
	diff -r -x js api .cache/generated/api || { echo "api/ is out of date: run make generate" >&2; exit 1; }

lint-proto: $(BUF) $(GOOGLEAPIS) ## Lint proto/ and check its formatting
	$(BUF) lint proto
	$(BUF) format --diff --exit-code proto

breaking: $(BUF) $(APIDIFF) $(GOOGLEAPIS) ## Fail if the protobuf or a Go package breaks a release's users
	.tools/breaking $(BASE)

protos: ## Write dist/proto, which protoc compiles with nothing else
	rm -rf dist/proto && mkdir -p dist/proto
	cp -r proto/arbiter dist/proto/
	go -C .tools/gen run ./googleapis $(CURDIR)/dist/proto

npm: ## Write dist/arbiter-rules.tgz, the judge for Node and browsers; needs npm
	api/js/build

bench: build ## Measure Arbiter beside its peers, on the PGN files in GAMES
	go run ./cmd/arbiter-bench -lichess "$(LICHESS)" -winnability "$(WINNABILITY)" $(BENCH_FLAGS) $(GAMES)

bench-peers: build ## Measure only check, format and perft, in about four minutes
	go run ./cmd/arbiter-bench -lichess "$(LICHESS)" -only records,perft,defined -rounds 7 $(BENCH_FLAGS) $(GAMES)

pgo: ## Profile perft, checking and serving on the PGN files in GAMES, for cmd/arbiter/default.pgo
	LICHESS="$(LICHESS)" .tools/pgo $(GAMES)

help: ## List these targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 18

# generate writes api/ under the folder $(1). GOOS=js leaves out gRPC and the gateway, unless the tag arbiter_grpc is set.
define generate
	$(BUF) generate --output $(1)
	$(TOOLS)/openapi $(1)/.cache/openapi/arbiter/v1/rules_service.openapi.json proto/openapi.patch.json $(1)/api/arbiter/v1
	for file in $(1)/api/arbiter/v1/*_grpc.pb.go $(1)/api/arbiter/v1/*.pb.gw.go; do \
		printf '//go:build !js || arbiter_grpc\n\n' | cat - $$file >$$file.new && mv $$file.new $$file || exit; \
	done
endef

$(BUF) $(APIDIFF): $(TOOLS)/%: .tools/%/go.mod
	go -C .tools/$* build -o $(CURDIR)/$(TOOLS)/ tool
	@touch $@

$(PLUGINS): .tools/gen/go.mod $(wildcard .tools/gen/*/*.go)
	go -C .tools/gen build -o $(CURDIR)/$(TOOLS)/ tool ./...
	@touch $@

$(GOOGLEAPIS): $(PLUGINS)
	$(TOOLS)/googleapis .cache/googleapis

-include deploy/deploy.mk
