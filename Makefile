# Peg Derby. "make run" needs only Go; the tests add Chromium and Node.

ADDR ?= localhost:8080
# A browser that is not on PATH: make test CHROMIUM=/path/to/chrome
export CHROMIUM
# How many browser tests run at once. They spend much of their time waiting, so this is more than two cores' worth.
TABS ?= 5
# The benchmarks to run: make bench BENCH='Roll|Ready'
BENCH ?= .

# A build to publish fails if this Go's library cannot be trimmed. To build a larger game instead: make dist STRICT=false
STRICT ?= true
run site: STRICT = false

RELEASE := -trimpath -ldflags='-s -w'
WASM := GOOS=js GOARCH=wasm
# The packages with something to compile for the browser.
WASM_PACKAGES = $$($(WASM) go list ./cmd/wasm/... ./assets/... ./engine/... ./render/... ./web/...)
QUICK_PACKAGES = $$(go list ./... | grep -v -e /web/test/e2e -e /node_modules/)

.PHONY: run dist site pack wasm bare icons sprites test test-quick test-browsers bench chromium lint lint-go lint-web lint-workflow format clean

run: pack
	go run ./cmd/pegderby serve --addr '$(ADDR)'

dist: pack
	CGO_ENABLED=0 go build $(RELEASE) -tags dist -o web/dist/ ./cmd/pegderby

# The site without the single file: the quick build for development.
site: wasm
	go run ./cmd/pack -single=false

pack: wasm
	go run ./cmd/pack

# Inlining adds a tenth to the download, so only code that runs in tight loops gets it.
EBITEN := github.com/hajimehoshi/ebiten/v2
INLINED := runtime internal/... sync/... math math/bits math/rand/v2 syscall/js \
	$(EBITEN) $(addprefix $(EBITEN)/internal/,atlas buffered graphics graphicscommand mipmap) \
	$(addprefix pegderby/engine/,games/meeting games/littlehorses games/ownerscup track/odds track/race) pegderby/render/...
INLINING := -gcflags=all=-l $(INLINED:%=-gcflags=%=)

# Without the commit stamp, only a change to the game makes players download it again.
BUILD_WASM = $(WASM) go build $(RELEASE) $(INLINING) -overlay web/dist/trim/overlay.json -buildvcs=false

wasm:
	go run ./cmd/internal/trim -goroot "$$(go env GOROOT)" -modcache "$$(go env GOMODCACHE)" -out web/dist/trim -strict=$(STRICT)
	$(BUILD_WASM) -o web/dist/game.wasm ./cmd/wasm

# The least that an Ebiten page can be, built and packed as the game is. The benchmarks compare their starts.
bare: wasm
	$(BUILD_WASM) -o web/dist/bare.wasm ./web/test/e2e/probes/bare
	go run ./cmd/pack -single=false -wasm web/dist/bare.wasm -out web/dist/bare

icons: chromium site
	go run ./cmd/icons

sprites: chromium site
	go run ./cmd/sprites
	cwebp -m 5 -q 50 -alpha_q 45 -alpha_filter none assets/sprites/horse-ink-large.webp -o assets/sprites/horse-ink-large.webp
	cwebp -m 5 -q 50 -alpha_q 35 -alpha_filter none assets/sprites/horse-ink.webp -o assets/sprites/horse-ink.webp

# Linking and packing the game keep only one core busy, so the quick tests run meanwhile.
test:
	$(MAKE) -j3 chromium dist web/node_modules/.package-lock.json test-quick
	go test -vet=off -count=1 -parallel $(TABS) -timeout 30m ./web/test/e2e/...

# Everything but the browser. The simulations make much garbage and keep little, so it is collected less often.
# "make lint" does the vetting.
test-quick:
	GOGC=400 go test -vet=off $(QUICK_PACKAGES)

# A tour of every game in Firefox and in WebKit, on Debian. Part of it: make test-browsers BROWSERS='webkit ponies'
test-browsers: site
	@.ci/need-packages firefox-esr webkit2gtk-driver libgl1-mesa-dri xvfb xauth
	xvfb-run -a -s '-screen 0 1600x1200x24' go run ./web/test/e2e/crosscheck $(BROWSERS)

# The pipe hides a failure from make, so the last step looks for one in the output.
bench: chromium pack bare
	{ go test -run '^$$' -bench '$(value BENCH)' -benchmem -p 1 $(QUICK_PACKAGES) && \
		go test -run '^$$' -bench '$(value BENCH)' -benchtime 1x -timeout 60m ./web/test/e2e || echo FAIL; } | tee web/dist/bench.txt
	@go run ./web/test/e2e/budgets < web/dist/bench.txt

chromium:
	@.ci/need-chromium

lint: lint-go lint-web lint-workflow

lint-go: .tools/staticcheck
	@unformatted=$$(gofmt -l assets cmd engine render web) && test -z "$$unformatted" || \
		{ echo "Run make format for: $$unformatted"; exit 1; }
	go vet ./...
	$(WASM) go vet $(WASM_PACKAGES)
	.tools/staticcheck ./...
	$(WASM) .tools/staticcheck $(WASM_PACKAGES)

lint-web: web/node_modules/.package-lock.json
	cd web && npm run --silent lint

lint-workflow: .tools/actionlint
	.tools/actionlint .github/workflows/*.yml

format: web/node_modules/.package-lock.json
	gofmt -w assets cmd engine render web
	cd web && npm run --silent format

# Built for this machine first: under GOOS=js, "go tool" would build it for the browser.
.tools/staticcheck: go.mod
	go build -o $@ honnef.co/go/tools/cmd/staticcheck

# Not in go.mod, where its newer dependencies would change those of the game.
.tools/actionlint:
	GOBIN='$(CURDIR)/.tools' go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

web/node_modules/.package-lock.json: web/package-lock.json
	@command -v npm >/dev/null || { echo "The accessibility tests and the linters need Node.js 20 or newer, with npm."; exit 1; }
	cd web && npm ci --no-audit --no-fund

clean:
	rm -rf web/dist web/node_modules .tools
