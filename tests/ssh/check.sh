#!/bin/sh
# check.sh PROGRAM   Plays through a real sshd on loopback, with keys that last as long as the test.
set -eu

ochige=$(realpath "$1")
folder=$(mktemp -d)
server=
tmux() { command tmux -f /dev/null -S "$folder/tmux" "$@"; }
tidy() {
  tmux kill-server 2>/dev/null || true
  [ -z "$server" ] || kill "$server"
  rm -rf "$folder"
}
trap tidy EXIT

# Runs a command until it succeeds, for at most twenty seconds.
await() {
  for _ in $(seq 200); do
    "$@" >/dev/null 2>&1 && return
    sleep 0.1
  done
  echo "check-ssh: waited in vain for: $*" >&2
  tmux capture-pane -p >&2 || cat "$folder/log" >&2
  exit 1
}
shows() { tmux capture-pane -p | grep -q "$1"; }

ssh-keygen -q -t ed25519 -N '' -f "$folder/host"
ssh-keygen -q -t ed25519 -N '' -f "$folder/user"
[ "$(id -u)" != 0 ] || mkdir -p /run/sshd
cat >"$folder/sshd_config" <<CONFIG
ListenAddress 127.0.0.1
HostKey $folder/host
AuthorizedKeysFile $folder/user.pub
PidFile $folder/pid
StrictModes no
UsePAM no
PasswordAuthentication no
KbdInteractiveAuthentication no
CONFIG

# Only a port that this sshd has bound is ever spoken to: it writes its pid file after binding.
for port in $(shuf -i 20000-32000 -n 5); do
  /usr/sbin/sshd -f "$folder/sshd_config" -p "$port" -E "$folder/log" && sleep 0.5
  if [ -s "$folder/pid" ]; then
    server=$(cat "$folder/pid")
    break
  fi
done
[ -n "$server" ] || { cat "$folder/log" >&2 && exit 1; }
echo "[127.0.0.1]:$port $(cat "$folder/host.pub")" >"$folder/known_hosts"
cat >"$folder/ssh_config" <<CONFIG
Host arcade
HostName 127.0.0.1
Port $port
IdentityFile $folder/user
IdentitiesOnly yes
UserKnownHostsFile $folder/known_hosts
BatchMode yes
CONFIG
remote="env XDG_CONFIG_HOME=$folder XDG_STATE_HOME=$folder XDG_DATA_HOME=$folder $ochige"
afar() { ssh -F "$folder/ssh_config" arcade "$remote $*"; }

script='left*2 cw drop right*2 drop'
here=$(echo "$script" | "$ochige" pills --seed 7 --script - --json)
there=$(echo "$script" | afar pills --seed 7 --script - --json)
[ "$here" = "$there" ]

play() { tmux new -d -x 80 -y 24 "exec ssh -t -F $folder/ssh_config arcade $remote $*"; }
has_saved() { afar resume --json | grep -qF "\"position\":\"$1\""; }

play pills --practice --position R....... --pieces RB
await shows ░░
tmux send-keys Left Space
await has_saved R.r-b....

# The link drops, and the player comes back.
kill -KILL "$(tmux display -p '#{pane_pid}')"
await sh -c "! tmux -S $folder/tmux has-session"
play resume
await shows ░░
tmux send-keys u
await has_saved R.......

echo 'check-ssh: 3 passed, 0 failed'
