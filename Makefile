GOLANGCI_LINT := v2.15.0
TOOLS := $(abspath $(shell go env GOCACHE)/../sdkgen-tests/golangci-lint-$(GOLANGCI_LINT))

# Tests build and run programs that the go command knows nothing of, so it must not cache their results.
SLOW := go test -C tests -count=1 -timeout 30m

.PHONY: build test golden lint corpus bench dist programs

build: ## Build bin/gen.
	go build -o bin/gen ./cmd/gen

test: programs ## Run the tests, setting up the pinned toolchains that they need.
	go test ./...
	$(SLOW) $$(go list -C tests ./... | grep -v -e /tests/corpus -e /tests/lint)

golden: ## Rewrite the golden files, and remove orphans.
	UPDATE_GOLDEN=1 go test -count=1 ./...
	UPDATE_GOLDEN=1 $(SLOW) ./wire

lint: $(TOOLS)/golangci-lint programs ## Run the linters and the type checkers.
	$< run ./...
	cd tests && $< run ./...
	$(SLOW) ./lint

corpus: ## Check against released providers and Pulumi's generators, in ../shared.
	$(SLOW) ./corpus/...

bench: ## Measure time and memory beside Pulumi's generators, in ../shared.
	go run -C tests ./bench $(BENCH)

dist: ## Build release archives and checksums into dist/. PLATFORMS, VERSION and DIST change the defaults.
	go run ./internal/dist -platforms '$(PLATFORMS)' -version '$(VERSION)' -out '$(or $(DIST),dist)'

programs:
	tests/install-programs.sh

$(TOOLS)/golangci-lint:
	GOBIN=$(TOOLS) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT)
