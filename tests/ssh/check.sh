#!/bin/sh
# check.sh PROGRAM   Plays through real sshds on loopback, with keys that last as long as the test.
# The friend's line and the arcade's lines are taken from ochige-hosting(7).
set -eu

ochige=$(realpath "$1")
manual=$(dirname "$0")/../../man/ochige-hosting.7
folder=$(mktemp -d)
servers=
passed=0
export LANG=C.UTF-8 OCHIGE_SSH="ssh -F $folder/ssh_config"
export XDG_CONFIG_HOME="$folder/home" XDG_STATE_HOME="$folder/home" XDG_DATA_HOME="$folder/home"
unset OCHIGE_LOBBY

tmux() { command tmux -u -f /dev/null -S "$folder/tmux" "$@"; }
tidy() {
  tmux kill-server 2>/dev/null || true
  # shellcheck disable=SC2086 # one word a process
  [ -z "$servers" ] || kill $servers
  rm -rf "$folder" 2>/dev/null || { sleep 1 && rm -rf "$folder"; }
}
trap tidy EXIT

fail() {
  echo "check-ssh: $*" >&2
  for window in $(tmux list-sessions -F '#S' 2>/dev/null); do
    echo "--- $window" >&2
    tmux capture-pane -p -t "$window:" >&2
  done
  tail -n 5 "$folder"/*.log >&2
  exit 1
}
pass() { passed=$((passed + 1)); }

# Runs a command until it succeeds, for about twenty seconds.
await() {
  deadline=$(($(date +%s) + 20))
  until "$@" >/dev/null 2>&1; do
    [ "$(date +%s)" -lt $deadline ] || fail "waited in vain for: $*"
    sleep 0.1
  done
}

# ---- Terminals, each known by a word ----

open() {
  window=$1
  shift
  tmux new -d -s "$window" -x 80 -y 24 "exec $*"
}
shows() { tmux capture-pane -p -t "$1:" | grep -q "$2"; }
press() {
  window=$1
  shift
  tmux send-keys -t "$window:" "$@"
}
is_closed() { ! tmux has-session -t "=$1"; }
cut_link() {
  kill -KILL "$(tmux display -p -t "$1:" '#{pane_pid}')"
  await is_closed "$1"
}

# ---- Servers ----

has_tried() { [ -s "$folder/$1.pid" ] || grep -q "Bind to port $2 .* failed" "$folder/$1.log"; }

# serve NAME USER...   Starts an sshd with the lines on stdin. `ssh NAME-USER` then uses USER's key.
serve() {
  name=$1
  shift
  lines=$(cat)
  cat >"$folder/$name.config" <<CONFIG
ListenAddress 127.0.0.1
HostKey $folder/host
PidFile $folder/$name.pid
StrictModes no
UsePAM no
PasswordAuthentication no
AcceptEnv LANG
Subsystem sftp internal-sftp
SetEnv XDG_CONFIG_HOME=$folder/$name XDG_STATE_HOME=$folder/$name XDG_DATA_HOME=$folder/$name
$lines
CONFIG
  # Only a port that this sshd has bound is ever spoken to: it writes its pid file after binding.
  for port in $(shuf -i 20000-32000 -n 5); do
    /usr/sbin/sshd -f "$folder/$name.config" -p "$port" -E "$folder/$name.log" &&
      await has_tried "$name" "$port"
    [ ! -s "$folder/$name.pid" ] || break
  done
  [ -s "$folder/$name.pid" ] || fail "sshd did not start"
  servers="$servers $(cat "$folder/$name.pid")"
  echo "[127.0.0.1]:$port $(cat "$folder/host.pub")" >>"$folder/known_hosts"
  for user; do
    printf 'Host %s\nPort %s\nIdentityFile %s\n' "$name-$user" "$port" "$folder/$user"
  done >>"$folder/ssh_config"
}

ask() { $OCHIGE_SSH "$@" </dev/null; }
# says TEXT HOST WORDS...
says() {
  text=$1
  shift
  ask "$@" 2>&1 | grep -qF -- "$text"
}
expect() { says "$@" || fail "no '$1' in the answer to: $*"; }

for key in host owner ann bob cat; do ssh-keygen -q -t ed25519 -N '' -f "$folder/$key"; done
[ "$(id -u)" != 0 ] || mkdir -p /run/sshd
cat >"$folder/ssh_config" <<CONFIG
HostName 127.0.0.1
IdentitiesOnly yes
UserKnownHostsFile $folder/known_hosts
BatchMode yes
SendEnv LANG
CONFIG

{
  cat "$folder/owner.pub"
  sed -n "s|^\\(restrict.*\"\\)ochige\\(.*\"\\) .*|\\1$ochige\\2 $(cat "$folder/bob.pub")|p" "$manual"
} >"$folder/authorized_keys"
serve own owner bob <<CONFIG
AuthorizedKeysFile $folder/authorized_keys
CONFIG
serve arcade ann bob cat <<CONFIG
AuthorizedKeysFile none
$(sed -n "/^Match User/,/^\\.Ed/{/^\\./d;s|/usr/local/bin/ochige|$ochige|;s/User arcade/User $(id -un)/;p;}" "$manual")
CONFIG
as_host() {
  XDG_CONFIG_HOME=$folder/arcade XDG_STATE_HOME=$folder/arcade XDG_DATA_HOME=$folder/arcade \
    "$ochige" "$@"
}

# ---- One's own account ----

script='left*2 cw drop right*2 drop'
here=$(echo "$script" | "$ochige" pills --seed 7 --script - --json)
there=$(echo "$script" | $OCHIGE_SSH own-owner "$ochige" pills --seed 7 --script - --json)
[ "$here" = "$there" ] || fail "a script plays differently over ssh"
pass

open solo "$OCHIGE_SSH -t own-owner $ochige pills --practice --position R....... --pieces RB"
await shows solo ░░
press solo Left Space
await says '"position":"R.r-b...."' own-owner "$ochige" resume --json
cut_link solo
open solo "$OCHIGE_SSH -t own-owner $ochige resume"
await shows solo ░░
press solo u
await says '"position":"R......."' own-owner "$ochige" resume --json
cut_link solo
pass

# ---- A friend's key opens the games, and none of the owner's ----

expect '"player":"bob"' own-bob scores --json
expect 'no game is called' own-bob id
expect 'no unfinished game' own-bob resume --json
open owner "$OCHIGE_SSH -t own-owner $ochige tens --p2 friend"
await sh -c "'$ochige' who --json --host own-bob | grep '\"waiting\":true'"
cut_link owner
pass

# ---- An arcade ----

expect '"players":[]' arcade-ann who --json
open ann "$OCHIGE_SSH -t arcade-ann pills --p2 friend --rounds 1 --level 20 --seed 7"
await shows ann 'What is your name'
press ann ann Enter
await says '"name":"ann","game":"pills","waiting":true' arcade-cat who --json
pass

# bob plays from home under a false name, at his own level. cat watches, and has no name.
as_host guests bob --add-key "$folder/bob.pub"
open bob "$ochige join --host arcade-bob --player ann --level 0 --record $folder/bob.replay"
await says '"opponent":"bob"' arcade-cat who --json
open cat "$OCHIGE_SSH -t arcade-cat watch ann"
await shows cat 'What is your name'
press cat Down Enter
await shows cat bob
pass

cut_link bob
await shows ann 'bob is missing'
open bob "$ochige join --host arcade-bob --player ann --record $folder/bob.replay"
drop_until_over() { press ann Space && shows ann 'bob wins'; }
await drop_until_over
await shows bob 'you win'
await shows cat 'bob wins'
press bob q
await is_closed bob
at_home=$("$ochige" replay "$folder/bob.replay" --json)
[ "$at_home" = "$("$ochige" replay "$folder"/arcade/ochige/replays/*.replay --json)" ] ||
  fail "the two sides ended with different replays"
echo "$at_home" | grep -q '"over":true.*"level":20.*"level":0' || fail "the match was: $at_home"
grep -q ' lost .* ann ' "$folder/arcade/ochige/scores" || fail "the host has not scored ann's game"
! grep -q ' bob ' "$folder/arcade/ochige/scores" || fail "the host has scored a game from afar"
pass

for words in "pills --record $folder/x" "pills --p2 'engine:touch $folder/x'" \
  "pills --sound='touch $folder/x'" "scores; touch $folder/x" "\$(touch $folder/x)" \
  "replay $folder/bob.replay" 'resume --player ann' 'relay --player ann' 'guests ann --bar'; do
  status=0
  ask arcade-cat "$words" >/dev/null 2>&1 || status=$?
  [ $status = 2 ] || fail "status $status for: $words"
  [ ! -e "$folder/x" ] || fail "a guest made a file with: $words"
done
! ask -s arcade-cat sftp >/dev/null 2>&1 || fail "a guest has sftp"
! ask -o ExitOnForwardFailure=yes -R "$folder/socket:$folder/tmux" arcade-cat who >/dev/null 2>&1 ||
  fail "a guest can forward"
pass

as_host guests ann --bar
await is_closed ann
expect 'ann is barred' arcade-ann who
printf 'processor-seconds = 1\nprocessor-percent = 1\n' >"$folder/arcade/ochige/arcade.ini"
expect 'share of the processor' arcade-bob blobs --p1 bot:5 --p2 bot:5 --rounds 999 --json
pass

echo "check-ssh: $passed passed, 0 failed"
