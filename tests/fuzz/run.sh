#!/bin/sh
# run.sh FUZZER SECONDS [TARGET...]   Fuzzes these parsers, or all, one to a core, from a few true samples.
set -eu
fuzzer=$1 seconds=$2
shift 2

seed_corpus() {
  case $1 in
    replay) for replay in tests/replays/*.replay; do head -n 40 "$replay" >"$2/${replay##*/}"; done ;;
    script) cp src/demos/*.script "$2" ;;
    position)
      printf '\000...r-b.../..RYB...|RB YY' >"$2/pills"
      printf '\001https://www.puyop.com/s/pg0ra09i0|RB' >"$2/blobs"
      printf '\002373....|37 55' >"$2/tens"
      printf '\0031@100,17/3@300,31|1 1 5' >"$2/fruit"
      printf '\004h8i9g9' >"$2/gomoku" ;;
    engine)
      printf '\0001U\n"4r"\n8L@1\n' >"$2/pills"
      printf '\003224\n' >"$2/fruit"
      printf '\004MESSAGE x\nOK\n7,7\nOK\nSUGGEST 1,1\n1,1\n' >"$2/gomoku"
      printf '\066OK\n7,7 8,7 9,9\nOK\n1,1 2,2\nSWAP\n3,3\n' >"$2/swap2" ;;
    scores) printf 'ochige scores 1\n2027-01-02T10:00:00Z pills puzzle=1 won 100 7 ann a.replay\nrenamed ann bob 2027\n' >"$2/one" ;;
    measures) echo 'a.replay 212 18044 7' >"$2/one" ;;
    settings) cp tests/release1/config/ochige/config.ini "$2" ;;
    arcade)
      printf 'greeting = hello\nvisits = 3\n' >"$2/settings"
      printf 'ochige guests 1\nann barred ssh-ed25519 AAAAC3Nz\n' >"$2/guests" ;;
    wire)
      printf '\001in\nin\nin\n3 p2 left\nat 20 91\npause\ngo\nout\nin\n30 p2 drop\nat 60 99\n61 forfeit p2 resigned\nat 62 91\nagain\ncheck 1 0123456789abcdef\n' >"$2/blobs"
      printf '\0040 undo\nat 1 91\n1 p2 at 112\nat 2 91\noverrule\n' >"$2/gomoku"
      { printf '\004log 2\n' && cat tests/replays/gomoku.replay; } >"$2/log"
      { printf '\005log\n' && cat tests/replays/gomoku.replay && printf '0 undo\nat 0\nidle\n'; } >"$2/watch"
      printf '\006ochige lobby 1 ann bob far playing open blobs bob 1 0123456789abcdef\ncard waiting shut tens\nwho\ncall 2 0123abcd watch\n2 hello\nclose 2 why\n' >"$2/relay" ;;
    keys) printf 'h\033[1;2:3D\033[<0;5;7M\033[47:63;2u\033[200~\033[201~\033OA\033]1\007' >"$2/all" ;;
    protocol) printf 'START 15\nINFO rule 4\nTURN 7,7\nBOARD\n1,1,1\nDONE\nTAKEBACK 1,1\nSWAP2BOARD\nDONE\nABOUT\nRESTART\nBEGIN\nEND\n' >"$2/game" ;;
    sgf) printf '(;GM[4]SZ[15]CA[gb2312]RU[4]AB[hh]AW[ii];B[aa]C[a\\]b](;W[bb])(;W[cc]))(;;B[hh])' >"$2/two" ;;
    psq) printf 'Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,5\r\na\r\nb\r\n-1\r\n1,Renju\r\n' >"$2/game" ;;
    moves)
      printf '1. H8 I9 2. g7,a1' >"$2/gomoku"
      printf '# game tens 1\n# practice on\n3U 1R' >"$2/tens" ;;
    study) printf '1. h8 i9, 2. 3U' >"$2/moves" ;;
    link)
      printf 'https://www.puyop.com/s/81iykz_2mic8o1Uh0' >"$2/puyop"
      printf 'ips.karou.jp/simu/pn.html?~2.12._02axG1__u02' >"$2/ishikawa" ;;
  esac
}

if [ $# != 1 ]; then
  targets=${*:-$(env -u FUZZ_TARGET "$fuzzer")}
  echo "$targets" | xargs -n 1 -P "$(nproc)" "$0" "$fuzzer" "$seconds"
  exit
fi

target=$1
corpus=$fuzzer-$target
mkdir -p "$corpus"
seed_corpus "$target" "$corpus"
FUZZ_TARGET=$target "$fuzzer" -max_total_time="$seconds" -max_len=2048 -timeout=20 \
  -artifact_prefix="$corpus-" "$corpus" >"$corpus.log" 2>&1 || { tail -n 40 "$corpus.log" && exit 1; }
echo "$target: $(tail -n 1 "$corpus.log")"
