GOLANGCI_LINT := v2.15.0
VERSION ?= $(shell git describe --tags --always --dirty)
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

LINTER := .tools/golangci-lint-$(GOLANGCI_LINT)/golangci-lint
NODE_MODULES := webui/node_modules/.package-lock.json
PEER_MODULES := bench/peers/node_modules/.package-lock.json
NPM := npm --prefix webui

export CGO_ENABLED := 0
export CARDROOM_BIN := $(CURDIR)/.tools/cardroom
# Debian keeps nginx off an ordinary user's PATH.
export PATH := $(PATH):/usr/sbin

.PHONY: test build needs lint generate fresh release bench peers

# Every test: Go's, on both databases, and the browser's.
test: needs build $(NODE_MODULES)
	go test -count=1 -timeout 20m ./...
	$(NPM) test
	$(NPM) run e2e

build:
	go build -o "$(CARDROOM_BIN)" .

needs:
	@bash .ci/needs

lint: $(LINTER) $(NODE_MODULES) $(PEER_MODULES)
	$(LINTER) run
	$(NPM) run lint
	$(NPM) run generate
	$(NPM) run typecheck
	cd bench/peers && ../../webui/node_modules/.bin/biome check --error-on-warnings && npm run build

# Rewrites the generated files that are committed.
generate: $(NODE_MODULES)
	go run ./graph/eventgen
	go run ./graph/plangen
	$(NPM) run schema
	go run github.com/Khan/genqlient cli/api/genqlient.yaml
	go mod tidy
	$(NPM) run generate
	$(NPM) run build

# Fails if the committed ones were stale.
fresh: generate
	@test -z "$$(git status --porcelain)" || { git status --short; echo "These are not as committed: run make generate, and commit."; exit 1; }

# Archives, Debian packages and their checksums. It needs zip, dpkg-deb and GNU's tar and coreutils.
release: $(NODE_MODULES)
	packaging/release release "$(VERSION)" $(PLATFORMS)

# docs/performance.md explains the figures.
bench: needs build
	go test -run '^$$' -bench . -benchmem -p 1 -timeout 60m ./...
	go run ./bench

# Prints the comparison with boardgame.io and Colyseus.
peers: needs build $(PEER_MODULES)
	npm --prefix bench/peers run build
	go run ./bench -peers

$(PEER_MODULES): bench/peers/package-lock.json
	npm --prefix bench/peers ci --ignore-scripts --no-audit --no-fund

$(NODE_MODULES): webui/package-lock.json
	$(NPM) ci --no-audit --no-fund

$(LINTER):
	GOBIN="$(CURDIR)/$(dir $@)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT)
