# "make help" lists the targets.

GO     ?= go
PREFIX ?= $(HOME)/.local
BIN    := bin/semparse

# lp_solve is built in where a C compiler finds its header. TAGS= leaves it out.
TAGS ?= $(shell [ "$$($(GO) env CGO_ENABLED)" = 1 ] && \
	$(CC) -E -include lpsolve/lp_lib.h -x c /dev/null >/dev/null 2>&1 && echo lpsolve)
TAGS := $(TAGS)

# The commit is recorded wherever git can tell it, whatever GOFLAGS says.
VCS := -buildvcs=$(shell git rev-parse HEAD >/dev/null 2>&1 && echo auto || echo false)

# Property tests draw the same cases every time; RAPID_SEED=0 draws new ones.
export RAPID_SEED ?= 1

# Where the papers' tables go, and more flags for them, such as FLAGS=--slurm.
TABLES ?= tables
FLAGS  ?=
REPRODUCE = $(BIN) reproduce --out '$(TABLES)' $(if $(GENIA),--genia '$(GENIA)') $(FLAGS)
QUESTION_TABLES := table2 table3 table4 climb binary choices details datasets ablation spider learning
FRAGMENT_TABLES := reuse pruning figure1 figure2 mixing departures quality
NAMES ?= all

.PHONY: tuning-tables weights
.PHONY: build run test test-race test-slow test-slurm lint bench install dist clean help
.PHONY: tables tables-questions tables-fragments tables-quick results $(QUESTION_TABLES) $(FRAGMENT_TABLES)
# Each target uses every core, and the tables share one folder.
.NOTPARALLEL:

build: ## Build bin/semparse
	$(GO) build $(VCS) -tags '$(TAGS)' -o $(BIN) ./cmd/semparse

run: build ## Train on the built-in samples and use both models
	$(BIN) selftrain --out runs/sample --force
	$(BIN) fragments sample --out runs/sample-text --force --quiet
	@echo; echo '== Questions about tables'
	$(BIN) ask --model runs/sample "What is the capital of France?"
	@echo; echo '== Facts from text'
	$(BIN) fragments ask --model runs/sample-text "What lowers blood pressure?"
	@echo; echo 'For the terms and classes of the text: $(BIN) fragments show --model runs/sample-text'

# Rarer garbage collection speeds up the compiler and the tests. "make lint" runs vet.
test: ## Run the quick tests
	GOGC=400 $(GO) test -tags '$(TAGS)' -vet=off ./...

test-race: ## Run the tests under the race detector
	$(GO) test -tags '$(TAGS)' -race -timeout 30m ./...

test-slow: ## Kill runs at random moments, fill the disk, install in four ways, and follow the last release's manual
	$(GO) test -tags slow -count 1 -timeout 30m -skip Slurm ./e2e

test-slurm: ## Run sweeps on a one-node Slurm (as root, with slurm-wlm and munge)
	scripts/with-slurm.sh $(GO) test -tags slow -count 1 -v -run Slurm ./e2e

lint: ## Check the Go and the Python
	golangci-lint run --build-tags 'slow,$(TAGS)'
	ruff check scripts
	ruff format --check scripts
	mypy --strict --ignore-missing-imports scripts

BENCH ?= .
bench: build ## Time every command; BENCH=REGEXP picks some
	SEMPARSE_BIN='$(CURDIR)/$(BIN)' $(GO) test -tags '$(TAGS)' -run '^$$' -bench '$(value BENCH)' -benchtime 1x -timeout 2h ./bench
	$(GO) test -tags '$(TAGS)' -p 1 -run '^$$' -bench '$(value BENCH)' -timeout 2h ./internal/...

tables: build ## Reproduce every table and figure; GENIA=FILE reads that corpus from a file
	$(REPRODUCE) all

tables-questions: build ## Only those of the first paper; each also has a target, such as table2
	$(REPRODUCE) $(QUESTION_TABLES)

tables-fragments: build ## Only those of the second
	$(REPRODUCE) $(FRAGMENT_TABLES)

$(QUESTION_TABLES) $(FRAGMENT_TABLES): build
	$(REPRODUCE) $@

tables-quick: build ## Run them all on the built-in samples
	$(BIN) reproduce all --quick --out '$(TABLES)/quick' $(FLAGS)

results: build ## Reproduce NAMES, and write them into docs/results.md
	$(REPRODUCE) --update docs/results.md $(NAMES)

# Where the tuning suites' tables go. EVERYDAY=DIR names a folder that has that suite's files.
TUNING_TABLES ?= tuning/tables
WEIGHTS       ?= data/weights/default.tsv

tuning-tables: build ## Write the tables of the tuning suites; needs Python and npm
	python3 scripts/tuning_tables.py '$(TUNING_TABLES)'
	python3 scripts/tuning_databases.py '$(TUNING_TABLES)' --semparse $(BIN) $(if $(EVERYDAY),--everyday '$(EVERYDAY)')

weights: tuning-tables ## Fit the default parser's weights again; needs WordNet too
	$(BIN) fit --tables '$(TUNING_TABLES)' --out '$(WEIGHTS)' $(FLAGS)
	$(BIN) fit --words --tables '$(TUNING_TABLES)' --out '$(dir $(WEIGHTS))words.tsv' $(FLAGS)
	$(GO) generate ./data

install: ## Install the program, its licences and its completions under PREFIX; needs no C
	CGO_ENABLED=0 $(GO) build $(VCS) -trimpath -o '$(DESTDIR)$(PREFIX)/bin/semparse' ./cmd/semparse
	mkdir -p '$(DESTDIR)$(PREFIX)/share/doc/semparse'
	cp LICENSE data/licences/*.txt '$(DESTDIR)$(PREFIX)/share/doc/semparse'
	cd '$(DESTDIR)$(PREFIX)' && \
	mkdir -p share/bash-completion/completions share/zsh/site-functions share/fish/vendor_completions.d && \
	bin/semparse completion bash > share/bash-completion/completions/semparse && \
	bin/semparse completion zsh > share/zsh/site-functions/_semparse && \
	bin/semparse completion fish > share/fish/vendor_completions.d/semparse.fish

dist: ## Build archives for Linux, macOS and Windows in dist/
	GO='$(GO)' GOFLAGS='$(GOFLAGS) $(VCS)' scripts/dist.sh dist

clean: ## Remove bin/ and dist/
	rm -rf bin dist

help: ## List the targets
	@awk -F':.*## ' '/^[^\t].*:.*## /{printf "%-17s %s\n", $$1, $$2}' Makefile
