# Sourced by each script, whose first argument is the program. They run in a scratch folder.
set -uo pipefail
program=$1
tests=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
cd "$scratch" || exit 1
unset DISPLAY WAYLAND_DISPLAY
export LC_ALL=C.UTF-8 LANGUAGE=
passed=0 failed=0

finish() {
  local status=$? running
  running=$(jobs -p)
  [[ -z $running ]] || kill $running 2>/dev/null
  wait
  rm -rf "$scratch"
  ((status == 77)) && exit 77
  echo "$passed passed, $failed failed"
  exit $((failed > 0 || passed == 0))
}
trap finish EXIT

tilechase() { "$program" "$@"; }

requires() {
  for tool; do command -v "$tool" >/dev/null || { echo "skipped: no $tool" && exit 77; }; done
}

report() { # STATUS MESSAGE
  if (($1 == 0)); then ((++passed)); else
    ((++failed))
    echo "FAILED at line ${BASH_LINENO[-2]}: $2"
  fi
}

succeeds() {
  "$@"
  report $? "$*"
}

same() {
  [[ $1 == "$2" ]]
  report $? "got \"$1\", expected \"$2\""
}

contains() {
  [[ $1 == *"$2"* ]]
  report $? "\"$1\" lacks \"$2\""
}

at_most() {
  awk "BEGIN { exit !($1 <= $2) }"
  report $? "$1 is more than $2"
}

refuses() { # STATUS MESSAGE ARGUMENTS...
  local said
  said=$(tilechase "${@:3}" 2>&1 >/dev/null)
  same $? "$1"
  contains "$said" "$2"
}

# Waits for a condition rather than for a time, so that a busy machine is only slower.
eventually() {
  local deadline=$((SECONDS + ${PATIENCE:-60}))
  until "$@" 2>/dev/null; do
    ((SECONDS < deadline)) || { report 1 "never true: $*" && exit 1; }
    sleep 0.05
  done
  report 0 ""
}

pixel() { convert "$1" -depth 8 -alpha off -format "%[hex:p{$2,$3}]" info:; }
