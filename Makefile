# Everything is built under $(BUILD). The README and ochige-internals(7) list the targets.

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
PREFIX ?= /usr/local
BUILD ?= build
ZIG ?= zig
CLANG ?= clang-22
CLANG_FORMAT ?= clang-format-22
CLANG_TIDY ?= clang-tidy-22
export CC PKG_CONFIG ZIG CLANG CLANG_FORMAT CLANG_TIDY

# Every core works, unless -j says otherwise or goals that must take turns are named together.
MAKEFLAGS += --no-print-directory
ifeq ($(MAKELEVEL)$(filter -j% --jobs%,$(MAKEFLAGS) $(shell echo "$$MAKEFLAGS")),0)
MAKEFLAGS += -j$(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
endif
GOALS := $(filter-out deps,$(MAKECMDGOALS))
ifneq ($(and $(word 2,$(GOALS)),$(filter clean format bench run uninstall,$(GOALS))),)
.NOTPARALLEL:
endif

# Each step is announced once, by folder. V=1 shows the commands instead, and -s shows nothing.
ifneq ($(V),1)
.SILENT:
ifeq ($(findstring s,$(firstword -$(MAKEFLAGS))),)
say = $(if $(said.$(1).$(2)),,$(eval said.$(1).$(2) := yes)$(info $(1) $(2)))
endif
endif
say_folder = $(call say,$(1),$(subst $() ,/,$(wordlist 1,2,$(subst /, ,$(<D:$(BUILD)/%=%)))))

LIBRARIES := ncursesw termkey jansson
TEST_LIBRARIES := cmocka vterm
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla -Wformat=2 -Wmissing-prototypes

# These are expanded late, so that `make deps check` sees what `deps` has just installed.
flags_of = $(shell $(PKG_CONFIG) --silence-errors $(1) $(2))
# _GNU_SOURCE shows on Linux what macOS and the BSDs show unasked, and _XOPEN_SOURCE would hide.
OWN_CFLAGS = -std=c23 -pthread -Iinclude -D_GNU_SOURCE -DNCURSES_WIDECHAR $(WARNINGS) \
             $(filter -I%,$(call flags_of,--cflags,$(LIBRARIES)))
OWN_LIBS = -pthread $(call flags_of,--libs,$(LIBRARIES)) $(if $(filter Darwin,$(shell uname)),-liconv)
TEST_CFLAGS = -Isrc -Itests $(call flags_of,--cflags,$(TEST_LIBRARIES))
TEST_LIBS = $(call flags_of,--libs,$(TEST_LIBRARIES)) -lutil -lm
# Tests link faster without debugging information. `make check TEST_LDFLAGS=` keeps it.
TEST_LDFLAGS ?= $(if $(findstring -fsanitize,$(CFLAGS)),,-Wl,-S)

find = $(sort $(shell find $(1) -name '$(2)'))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))
programs_of = $(patsubst %.c,$(BUILD)/%,$(1))

PROGRAM := $(BUILD)/ochige
SOURCES := $(filter-out src/main.c src/tools/%,$(call find,src,*.c))
TRANSLATIONS := $(wildcard src/messages/*.po)
OBJECTS := $(call objects_of,$(SOURCES)) $(BUILD)/catalogues.o
ARCHIVE := $(BUILD)/libochige.a
SUPPORT := $(BUILD)/libsupport.a
TESTS := $(call programs_of,$(wildcard tests/terminal/*.c tests/unit/*.c))
BENCHES := $(call programs_of,$(wildcard tests/bench/*.c))
TOOLS := $(call programs_of,$(wildcard src/tools/*.c))
TOOL_PARTS := $(call objects_of,$(wildcard src/tools/*/*.c))
C_FILES := $(call find,src include tests,*.[ch])
SCRIPTS := .ci/run .ci/deps $(call find,src tests,*.sh) src/package/completions/ochige.bash

TRAINED := pills-weights blobs-weights fruit-weights gomoku-weights renju-weights
weights.pills := pills/bot/weights.inc
weights.blobs := blobs/bot/weights.inc
weights.fruit := fruit/bot/weights.inc
weights.gomoku := gomoku/engine/weights.inc
weights.renju := gomoku/engine/renju_weights.inc

.PHONY: all run deps check check-ssh check-portable check-systems check-package lint format messages \
        bench benches fuzz objects tools \
        $(TRAINED) gomoku-puzzles fruit-puzzles well-puzzles \
        install uninstall dist deb clean libraries test-libraries
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAM) $(BUILD)/pbrain-ochige

$(BUILD)/pbrain-ochige: $(PROGRAM)
	ln -sf ochige $@

run: $(PROGRAM)
	@$(PROGRAM)

deps:
	@.ci/deps install play $(filter check% lint messages bench fuzz,$(MAKECMDGOALS))

libraries: $(filter deps,$(MAKECMDGOALS))
	@.ci/deps require play

test-libraries: libraries
	@.ci/deps require check

$(BUILD)/src/%.o: src/%.c | libraries
	$(call say_folder,compiling)
	@mkdir -p $(@D)
	$(CC) $(OWN_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# The folder changes when a translation is taken away.
$(BUILD)/catalogues.c: src/messages src/messages/compile.awk $(TRANSLATIONS)
	@mkdir -p $(@D)
	awk -f $(filter-out $<,$^) >$@

$(BUILD)/catalogues.o: $(BUILD)/catalogues.c src/base/catalogue.h | libraries
	$(CC) $(OWN_CFLAGS) -Isrc $(CPPFLAGS) $(CFLAGS) -c $< -o $@

$(BUILD)/tests/%.o: tests/%.c | test-libraries
	$(call say_folder,compiling)
	@mkdir -p $(@D)
	$(CC) $(OWN_CFLAGS) $(TEST_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

objects: $(BUILD)/src/main.o $(OBJECTS)

$(PROGRAM): $(BUILD)/src/main.o $(OBJECTS)
	$(call say,linking,$@)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(OWN_LIBS) -o $@

# Objects in different folders share names, so an archive is made anew and never updated.
$(ARCHIVE): $(OBJECTS)
$(SUPPORT): $(call objects_of,$(wildcard tests/support/*.c))
$(ARCHIVE) $(SUPPORT):
	rm -f $@ && $(AR) qcs $@ $^

$(TESTS) $(BENCHES): %: %.o $(SUPPORT) $(ARCHIVE)
	$(call say_folder,linking)
	$(CC) $(CFLAGS) $(LDFLAGS) $(TEST_LDFLAGS) $^ $(OWN_LIBS) $(TEST_LIBS) -o $@

# Setting errno would keep the trainers' square roots out of vectors.
$(BUILD)/src/tools/%.o: OWN_CFLAGS += -fno-math-errno

$(TOOLS): %: %.o $(TOOL_PARTS) $(ARCHIVE)
	$(call say_folder,linking)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(OWN_LIBS) -lm -o $@

tools: $(TOOLS)

benches: $(BENCHES)

$(TRAINED): %-weights: $(BUILD)/src/tools/train_%
	$< >$(BUILD)/made && mv $(BUILD)/made src/games/$(weights.$*)

gomoku-puzzles fruit-puzzles: %-puzzles: $(BUILD)/src/tools/%_puzzles
	$< src/games/$* && $(CLANG_FORMAT) -i src/games/$*/puzzles.[ch]

well-puzzles: $(BUILD)/src/tools/well_puzzles
	for game in pills blobs tens; do $< $$game src/games/$$game && \
	    $(CLANG_FORMAT) -i src/games/$$game/puzzles.[ch] || exit; done

# ONLY=word narrows `check`, `bench` and `lint` to the paths that hold the word.
only = $(foreach path,$(1),$(if $(findstring $(or $(ONLY),/),$(path)),$(path)))
# Each program's output is printed in one piece. The terminal tests mostly wait, so several run at once.
run_each = printf '%s\n' $(1) | OCHIGE=$(PROGRAM) xargs -n 1 -P $(2) \
           sh -c 'output=$$("$$0" 2>&1); status=$$?; printf "%s\n%s\n" "$$0" "$$output"; [ $$status = 0 ]'

check: $(PROGRAM) $(call only,$(TESTS))
	$(call run_each,$(call only,$(TESTS)),4)

bench: $(PROGRAM) $(call only,$(BENCHES))
	@.ci/deps require bench
	$(call run_each,$(call only,$(BENCHES)),1)

check-ssh: $(PROGRAM)
	@.ci/deps require check-ssh
	tests/ssh/check.sh $(PROGRAM)

# The recorded games must play the same however the rules are compiled.
check-portable: test-libraries
	@.ci/deps require check-portable
	MAKE='$(MAKE)' tests/portable/check.sh $(BUILD)/portable replays

check-systems: libraries
	MAKE='$(MAKE)' tests/portable/check.sh $(BUILD)/portable systems

RULES := $(foreach layer,base canvas games match records,$(filter $(BUILD)/src/$(layer)/%,$(OBJECTS)))
$(BUILD)/tests/replays/play: %: %.o $(RULES) $(BUILD)/catalogues.o
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -pthread -o $@

FUZZ_SECONDS ?= 600
FUZZER := $(BUILD)/fuzz/tests/fuzz/parsers

$(BUILD)/tests/fuzz/parsers: %: %.o $(ARCHIVE)
	$(call say_folder,linking)
	$(CC) $(CFLAGS) -fsanitize=fuzzer $^ $(OWN_LIBS) -o $@

fuzz: test-libraries
	@.ci/deps require fuzz
	$(MAKE) $(FUZZER) BUILD=$(BUILD)/fuzz CC=$(CLANG) \
	    CFLAGS='-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
	tests/fuzz/run.sh $(FUZZER) $(FUZZ_SECONDS) $(FUZZ_TARGETS)

format:
	$(CLANG_FORMAT) -i $(call only,$(C_FILES))

messages:
	@.ci/deps require messages
	src/messages/update.sh merge $(TRANSLATIONS)

lint: test-libraries
	@.ci/deps require lint
	$(CLANG_FORMAT) --dry-run --Werror $(call only,$(C_FILES))
	printf '%s\n' $(filter %.c,$(call only,$(C_FILES))) | \
	    xargs -P "$$(nproc)" -I {} $(CLANG_TIDY) --quiet {} -- $(OWN_CFLAGS) $(TEST_CFLAGS) \
	        -fno-caret-diagnostics
	tests/package/layers.sh
	tests/package/type_names.sh
	src/messages/update.sh check $(TRANSLATIONS)
	shellcheck $(SCRIPTS)
	@# Which of the system's own pages are installed is not ours to judge.
	cd man && ! mandoc -T lint $(PAGES) 2>&1 | grep -vE 'mandoc\.db|not found: Xr ([^o]|o[^c])'

SHARE = $(DESTDIR)$(PREFIX)/share
COMPLETIONS = bash:bash-completion/completions/ochige zsh:zsh/site-functions/_ochige \
              fish:fish/vendor_completions.d/ochige.fish
# A translated page lies in a folder named for its language, here and once installed.
PAGES := $(patsubst man/%,%,$(call find,man,*.[1-9]))
page_path = $(SHARE)/man/$(filter-out ./,$(dir $(1)))man$(subst .,,$(suffix $(1)))/$(notdir $(1))
put = mkdir -p "$$(dirname "$(3)")" && install -m $(1) "$(2)" "$(3)"

install: all
	$(call say,installing,in $(DESTDIR)$(PREFIX))
	$(call put,755,$(PROGRAM),$(DESTDIR)$(PREFIX)/bin/ochige)
	ln -sf ochige "$(DESTDIR)$(PREFIX)/bin/pbrain-ochige"
	$(foreach page,$(PAGES),$(call put,644,man/$(page),$(call page_path,$(page))) &&) true
	for demo in src/demos/*; do $(call put,644,$$demo,$(SHARE)/ochige/$${demo##*/}) || exit; done
	$(call put,644,src/package/ochige.desktop,$(SHARE)/applications/ochige.desktop)
	for pair in $(COMPLETIONS); do \
	    $(call put,644,src/package/completions/ochige.$${pair%%:*},$(SHARE)/$${pair#*:}) || exit; done

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/ochige" "$(DESTDIR)$(PREFIX)/bin/pbrain-ochige" \
	    $(foreach page,$(PAGES),"$(call page_path,$(page))") "$(SHARE)/applications/ochige.desktop"
	for pair in $(COMPLETIONS); do rm -f "$(SHARE)/$${pair#*:}"; done
	rm -rf "$(SHARE)/ochige"

VERSION := $(shell sed -n 's/.*OCHIGE_VERSION "\(.*\)"/\1/p' include/ochige/base.h)
TARBALL := $(BUILD)/ochige-$(VERSION).tar.gz
ARCHITECTURE = $(shell dpkg --print-architecture)
DEB = $(BUILD)/ochige_$(VERSION)_$(ARCHITECTURE).deb

dist:
	@mkdir -p $(BUILD)
	$(call say,packing,$(TARBALL))
	tar -czf $(TARBALL) --owner=0 --group=0 --transform 's,^,ochige-$(VERSION)/,' \
	    Makefile README COPYING src include man tests .ci .clang-format .clang-tidy

deb: all
	rm -rf $(BUILD)/deb
	@$(MAKE) -s install DESTDIR=$(BUILD)/deb PREFIX=/usr
	src/package/deb.sh $(BUILD)/deb $(VERSION) $(DEB)

check-package: dist deb
	@.ci/deps require check-package
	env -u MAKEFLAGS -u MAKELEVEL tests/package/check.sh $(TARBALL) $(DEB)

clean:
	rm -rf $(BUILD)

-include $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(C_FILES)))
