GOLANGCI_LINT := v2.15.0
TOOLS := $(abspath $(shell go env GOCACHE)/../sdkgen-tests/golangci-lint-$(GOLANGCI_LINT))

# Tests build and run programs that the go command knows nothing of, so it must not cache their results.
SLOW := go test -C tests -count=1 -timeout 30m

.PHONY: build test golden lint compare corpus exhaustive conformance bench dist programs

build: ## Build bin/gen.
	go build -o bin/gen ./cmd/gen

test: programs ## Run the tests, setting up the pinned toolchains that they need.
	go test ./...
	go test -C tools ./bench ./dist
	$(SLOW) $$(go list -C tests ./... | grep -v -e /tests/corpus -e /tests/lint -e /tests/peer)

golden: export UPDATE_GOLDEN := 1
golden: export GOLDEN_LOG := $(abspath bin/golden.log)
golden: ## Rewrite the golden files, remove orphans, and say which declarations changed.
	@mkdir -p bin && : >"$$GOLDEN_LOG"
	go test -count=1 ./...
	$(SLOW) ./wire
	@cat "$$GOLDEN_LOG"

lint: $(TOOLS)/golangci-lint programs ## Run the linters and the type checkers.
	$< run ./...
	cd tests && $< run ./...
	cd tools && $< run ./...
	$(SLOW) ./lint

compare: build ## Compare our SDKs with Pulumi's: on our own schemas, or on the files and folders in SCHEMAS.
ifdef SCHEMAS
	tools/parity/parity.py bin/gen $(SCHEMAS) $(if $(SCHEMA_DIR),--schema-dir $(SCHEMA_DIR))
else
	$(SLOW) ./peer
endif

corpus: ## Check against other people's schemas, in ../shared or in SDKGEN_CORPUS.
	$(SLOW) ./corpus/...

exhaustive: programs ## Run the checks that take too long for CI. It needs the corpus too.
	$(SLOW) -timeout 120m ./corpus/sdk -all
	go test -count=1 ./app/change/trace -seeds 300 -mutations 10
	$(SLOW) ./wire -run Oldest -runtimes
	$(SLOW) ./javasdk -builds -largest
	$(SLOW) -timeout 60m ./link -managers
	$(SLOW) -timeout 120m ./engine -run PredictionsComeTrue -upgrades -v
	$(SLOW) -timeout 120m ./breaks -run RandomEdits -seed 100 -edits 100
	$(SLOW) -timeout 120m ./breaks -run TenReleases -seed 100 -packages 20
	go test -timeout 60m ./app/change/diff -run ReleasesOfAdditions -releases-seed 100 -packages 200

conformance: build ## Run Pulumi's language tests on our SDKs. LANGUAGES and RUN, a regexp, choose among them. LOCAL=1 tests local SDKs.
	set -e; for language in $(or $(LANGUAGES),nodejs python go java); do \
		go run -C tools ./conformance -gen $(abspath bin/gen) -language $$language -run '$(RUN)' $(if $(LOCAL),-local); done

bench: ## Measure time and memory beside Pulumi's generators: on a made-up provider, or on SCHEMAS.
	go run -C tools ./bench $(BENCH) $(abspath $(SCHEMAS))

dist: ## Build release archives and checksums into dist/. PLATFORMS, VERSION and DIST change the defaults.
	go build -C tools -o $(abspath bin/dist) ./dist
	bin/dist -platforms '$(PLATFORMS)' -version '$(VERSION)' -out '$(or $(DIST),dist)'

programs:
	tests/install-programs.sh

$(TOOLS)/golangci-lint:
	GOBIN=$(TOOLS) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT)
