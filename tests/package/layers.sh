#!/bin/sh
# Holds the layers of ochige-internals(7): each may use only the headers of those before it.
set -u
status=0
forbid() {
  pattern=$1
  shift
  grep -rnE "$pattern" "$@" && status=1
}

# Each layer, with the headers in include/ochige that are its own.
layers() {
  cat <<LIST
base base clock fixed lanes language lines memory_file name process random system text thread watch words
canvas ansi braille canvas colour painting graph
games analysis checkpoint editor events game gomoku link rival
match analyser review forfeit history line mode playback rush rollback seat session setup sim study tree worker
records cast record replay report study_text
store arcade files scores settings store measures statistics study_file
net feed lobby netmatch
series daily journey
sound sound
term input terminal
seats keymap script seats
ui
app
LIST
}

allowed=''
while read -r layer headers; do
  own=''
  for header in $headers; do
    allowed="$allowed|$header" own="$own include/ochige/$header.h"
  done
  # shellcheck disable=SC2086 # one word a header
  grep -rnE '#include "ochige/' "src/$layer" $own | grep -vE "ochige/($allowed)\\.h\"" && status=1
  # Only app, which wires the screens up, reaches into another layer's folder.
  others=$(layers | cut -d ' ' -f 1 | grep -vx "$layer" | paste -sd '|')
  [ "$layer" != app ] || others=$(echo "$others" | sed 's/|ui//')
  forbid "#include \"(.*/)?($others)/" "src/$layer"
done <<LIST
$(layers)
LIST

forbid '#include "ochige/(clock|watch)\.h"' src/canvas src/games
forbid '#include "ochige/terminal\.h"' src/seats src/ui
forbid '#include <(curses|ncurses|term|termkey)\.h>' src include --exclude-dir=term
forbid '#include ".*(pills|blobs|tens)/' src/games/well
forbid '#include ".*(view|bot)\.h"' src/games --include='rules.[ch]'
forbid '#include <(stdio|time|unistd|math)\.h>|\b(malloc|calloc|float|double)[ (]' src/games \
  --include='rules.[ch]'
forbid '(rules\.|rules->)(start|act|tick|refusal|status|digest|enter_practice)\(' src \
  --exclude-dir=games --exclude-dir=tools --exclude=sim.c

# No screen or seat is in a circle: a module is a source file with its header.
for layer in ui seats; do
  grep -rE '#include "' "src/$layer" | grep -v '"ochige/' |
    sed -E 's,^[^:]*/([a-z_]+)\.[ch]:#include "(.*/)?([a-z_]+)\.h",\1 \3,' | tsort >/dev/null ||
    status=1
done

[ $status = 0 ] || echo 'layers: the lines above point the wrong way' >&2
exit $status
