#!/bin/sh
# No type name is defined in two files, so that a search for one finds one thing.
# Relies on clang-format's layout: a typedef closes at the indentation that it opened with.
set -eu
# shellcheck disable=SC2016 # the dollars are awk's
program='
function define(name) {
  if (!((name, FILENAME) in seen)) {
    seen[name, FILENAME]
    count[name]++
    places[name] = places[name] " " FILENAME ":" FNR
  }
}
function define_last_word(line) {
  sub(/ *(__attribute__|\[\[).*|;.*/, "", line)
  if (match(line, /\(\*[A-Za-z0-9_]+\)/) && line !~ /\}/)
    line = substr(line, RSTART, RLENGTH - 1)
  else if (line !~ /\}/)
    sub(/\(.*/, "", line)
  sub(/(\[[^]]*\])+$/, "", line)
  sub(/.*[^A-Za-z0-9_]/, "", line)
  define(line)
}
closer != "" && index($0, closer) == 1 { define_last_word($0); closer = ""; next }
/^ *typedef (struct|union) [A-Za-z0-9_]+ [A-Za-z0-9_]+;/ { next }
/^ *typedef .*\{( *\/\*.*)?$/ { closer = substr($0, 1, index($0, "typedef") - 1) "}"; next }
/^ *typedef / { define_last_word($0) }
/^(struct|union|enum) [A-Za-z0-9_]+ \{/ { define($2) }
END {
  for (name in count)
    if (count[name] > 1) {
      print name " is defined more than once:" places[name]
      status = 1
    }
  exit status
}'
find src include tests -name '*.[ch]' -exec awk "$program" {} + >&2
