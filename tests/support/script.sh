# Sourced by each script, whose first argument is the program. They run in a scratch folder.
# A script passes if it reaches its end, makes a check, and no check or other command fails.

# After a bad expansion bash drops the command and goes on with the next. So the script is read again
# as a single command, whose last act is to say that it got there.
if [[ ! -v script_ended ]]; then
  script_ended=
  source <(printf '{ %s\nscript_ended=yes; }' "$(<"$0")")
  exit
fi

# Some CI runners ignore SIGPIPE, which makes `yes | head` an error.
[[ -z $(trap -p PIPE) ]] || exec env --default-signal=PIPE bash "$0" "$@"

set -Euo pipefail
shopt -s failglob
program=$(realpath -s "$1")
tests=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
unset DISPLAY WAYLAND_DISPLAY PYTHONOPTIMIZE
export LC_ALL=C.UTF-8 LANGUAGE=

# A file and a spare descriptor, so that no subshell or redirection loses a result.
tally=$(mktemp)
exec {console}>&2

pass() { echo passed >>"$tally"; }

fail() { # MESSAGE
  local i lines=
  for ((i = 1; i < ${#BASH_SOURCE[@]}; i++)); do
    [[ ${BASH_SOURCE[i]} != /dev/fd/* ]] || lines=" at line ${BASH_LINENO[i - 1]}${lines:+, then$lines}"
  done
  echo failed >>"$tally"
  echo "FAILED$lines: $1" >&"$console"
}

# A writer whose reader has had enough, as in `yes | head`, has not failed.
command_failed() { # COMMAND STATUS PIPE-STATUSES...
  local status piped=$(($# > 3 || BASH_SUBSHELL > 0)) real=$(($2 != 141))
  for status in "${@:3}"; do ((status == 0 || (status == 141 && piped))) || real=1; done
  ((!real)) || fail "status ${*:3} from $1"
}

finish() {
  local running passed failed
  trap - ERR
  [[ $script_ended ]] || fail "the script stopped before its end"
  running=$(jobs -p)
  [[ -z $running ]] || kill $running 2>/dev/null
  wait
  passed=$(grep -c passed "$tally") failed=$(grep -c failed "$tally")
  rm -rf "$scratch" "$tally"
  [[ $script_ended == skipped && $failed == 0 ]] && exit 77
  echo "$passed passed, $failed failed"
  exit $((failed > 0 || passed == 0))
}
trap 'command_failed "$BASH_COMMAND" $? "${PIPESTATUS[@]}"' ERR
trap finish EXIT

if grep -n '^ *! ' "$0"; then fail "bash ignores the status of a ! command; use exits"; fi
cd "$scratch" || exit

tilechase() { "$program" "$@"; }

under_wine() { [[ -v TILECHASE_EXE ]]; }

# Ends the script here under wine.
posix_only() { if under_wine; then script_ended=yes && exit; fi; }

# For a test that does not apply to this build.
skip() {
  echo "skipped: $1"
  script_ended=skipped
  exit
}

# For what a developer's machine may lack, and CI must have.
missing() {
  [[ ${CI:-} != true ]] || fail "CI lacks $1"
  skip "this needs $1"
}

requires() {
  local tool
  for tool; do command -v "$tool" >/dev/null || missing "$tool"; done
}

# A grep that may find nothing, but must be able to look.
matches() { grep "$@" || (($? == 1)); }

exits() { # STATUS COMMAND...
  local status=0
  "${@:2}" || status=$?
  if (($# > 1)) && [[ $status == "$1" ]]; then pass; else fail "status $status, not $1, from ${*:2}"; fi
}

succeeds() { exits 0 "$@"; }

same() {
  # A substitution that dies, as on an unset variable, leaves only its status behind.
  local status=$?
  if (($# != 2)) || [[ $1 != "$2" ]]; then
    fail "got \"$1\", expected \"${*:2}\""
  elif [[ -z $1 && $status != 0 ]]; then
    fail "got nothing, from a command with status $status"
  else pass; fi
}

contains() {
  if [[ $# == 2 && $2 && $1 == *"$2"* ]]; then pass; else fail "\"$1\" lacks \"${*:2}\""; fi
}

at_most() {
  local number='-?[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?'
  if [[ $# == 2 && "$1 $2" =~ ^$number\ $number$ ]] && awk "BEGIN { exit !($1 <= $2) }"; then pass; else
    fail "\"$1\" is not a number of at most \"${*:2}\""
  fi
}

refuses() { # STATUS MESSAGE ARGUMENTS...
  contains "$(exits "$1" tilechase "${@:3}" 2>&1 >/dev/null)" "$2"
}

# Waits for a condition rather than for a time, so that a busy machine is only slower.
eventually() {
  local deadline=$((SECONDS + ${PATIENCE:-60}))
  until "${1:?}" "${@:2}" 2>/dev/null; do
    ((SECONDS < deadline)) || { fail "never true: $*" && exit; }
    sleep 0.05
  done
  pass
}

# An SVG's ids are a hash of unrounded numbers, whose last bits depend on the system's sin and cos.
without_ids() { sed -E 's/tc[0-9a-f]{16}/id/g'; }

pixel() { convert "$1" -depth 8 -alpha off -format "%[hex:p{$2,$3}]" info:; }
