BINARY := bin/klaud-policy
TOOLS  := bin/tools

# Linters are pinned here, outside go.mod, so that they add nothing to the product's dependencies.
ACTIONLINT    := github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
CUE           := cuelang.org/go/cmd/cue@v0.17.1
GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
OPA           := github.com/open-policy-agent/opa@v1.22.4
REGAL         := github.com/open-policy-agent/regal@v0.42.0

# zizmor is no Go program, so it comes from PATH, or from where scripts/install-zizmor.sh puts it.
export PATH := $(PATH):$(CURDIR)/$(TOOLS)/zizmor/bin
WORKFLOWS := .github/workflows/*.yml examples/workflows/*.yml build/workflows/.github/workflows/*.yml

# tool installs a pinned tool on first use, and expands to its path.
tool = $(TOOLS)/$(notdir $(1))/$(firstword $(subst @, ,$(notdir $(1))))
define install_tool
$(call tool,$(1)):
	GOBIN=$(CURDIR)/$$(@D) go install $(1)
endef
$(foreach pin,$(ACTIONLINT) $(CUE) $(GOLANGCI_LINT) $(OPA) $(REGAL),$(eval $(call install_tool,$(pin))))

.DEFAULT_GOAL := build
.PHONY: build demo test test-all lint lint-go lint-rego lint-cue lint-workflows bench dist clean

build:
	go build -buildvcs=auto -o $(BINARY) ./cmd/klaud-policy

demo: build
	sh examples/demo.sh $(BINARY)

# Property tests are seeded, so that a run can be repeated. RAPID_SEED=0 draws a new seed.
export RAPID_SEED ?= 1

# OPA and CUE allocate much, and collecting less often saves a fifth of the tests' time.
test test-all: export GOGC = 400

# Go tests also run every Rego test, signature example and CUE case.
test:
	go test -short ./...

# This adds the fault sweeps, the install test and the other slow tests.
test-all:
	go test -timeout 45m ./...

lint: lint-go lint-rego lint-cue lint-workflows

lint-go: $(call tool,$(GOLANGCI_LINT))
	go vet ./...
	$< run ./...

lint-rego: $(call tool,$(OPA)) $(call tool,$(REGAL))
	go run ./engine/internal/tools/reference/generate -opa build/opa
	$< check --strict --schema build/opa/schemas --capabilities build/opa/capabilities.json --ignore '*.yaml' policy
	$(call tool,$(REGAL)) lint --fail-level warning policy examples

lint-cue: $(call tool,$(CUE))
	$< fmt --check --files schema examples
	$< vet -c=false schema/*.cue

# The examples are what `init` writes; a test keeps them so. build/workflows has them with a hosted action.
lint-workflows: $(call tool,$(ACTIONLINT))
	@command -v zizmor >/dev/null || { echo "zizmor is not on PATH. Install it with: sh scripts/install-zizmor.sh" >&2; exit 1; }
	rm -rf build/workflows && mkdir -p build && cp -R examples/repo build/workflows
	go run ./cmd/klaud-policy init --repo build/workflows --action example/klaud-policy@$(shell printf %040d 1) >/dev/null
	$< $(WORKFLOWS)
	zizmor --offline --persona auditor --strict-collection --quiet action.yml $(WORKFLOWS)

bench: build $(call tool,$(CUE))
	go test -run '^$$' -bench . -benchmem ./...
	bash scripts/bench-commands.sh $(BINARY) $(call tool,$(CUE)) $(TREE)

# PLATFORMS, such as "linux/amd64", builds only those.
dist:
	sh scripts/dist.sh dist $(PLATFORMS)

clean:
	rm -rf bin build dist
