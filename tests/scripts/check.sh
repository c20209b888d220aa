# `tilechase check` on real programs: right ones, wrong ones, and ones that misbehave.
# Set TILECHASE_SHOW=1 to read every report.
source "$(dirname "$0")/../support/script.sh"
requires cc ps
ulimit -c 0
tilechase code >chase.c

build() { # SED-SCRIPT
  sed -E "$1" chase.c >mine.c
  exits 1 cmp -s chase.c mine.c
  cc -w mine.c -o mine
}

says() { # STATUS WORDS ARGUMENTS...
  report=$(exits "$1" tilechase check "${@:3}" 2>&1)
  [[ -z ${TILECHASE_SHOW:-} ]] || printf '\n======== %s\n%s\n' "$2" "$report"
  contains "$(tr '\n' ' ' <<<"$report")" "$2"
  same "$(matches -c '⟦' <<<"$report")" 0
}
right() { build "$1"; says 0 "All 45 lines are right" ./mine; }
wrong() { build "$1"; says 1 "$2" ./mine; }
alone() { wrong "$@"; contains "$report" "Likely cause ("; }
printing() { echo "s/%d %d..\"/$1\"/"; }

right 's/>= 0/> 0/'
right 's/>= 0/>= i % 2/'
right '0,/printf/{/printf/d}'
for format in '(%d,%d)->' '%d-%d;' 'x1=%d y1 = %d, ' '%d.0 %d.00 ' 'x%dy%d' '（%d，%d）' \
  '\\033[33m%d\\033[39m \\033[1;33m%d\\033[0m '; do
  right "$(printing "$format")"
done
right 's/return 0/return 7/'
contains "$report" "exit status 7"

no_swap='s/dx > dy/1/' no_signs='s/\? 1 : -1/? 1 : 1/' no_abs='s/abs\(/(/'
until_there='s/i < dx/x != x1/; s/i < dy/y != y1/'
start_zero='s/error = -d./error = 0/'
alone "$no_swap" "Steep lines are not handled"
alone "$no_signs" "The signs are missing"
alone "$no_signs; $until_there" "kept printing"
alone 's/y \+= sy/y++/' "y has no sign"
alone 's/x \+= sx/x++/' "x has no sign"
alone "$no_abs" "abs is missing"
alone 's/i < dx/x < x1/; s/i < dy/y < y1/' "ends at once"
alone "$start_zero" "The error starts at 0"
alone "$start_zero; s/>= 0/> 0/; s/dx > dy/dx >= dy/" "The error starts at 0"
alone 's/= -dx/= 2 * dy - dx/; s/= -dy/= 2 * dx - dy/' "starts at 2Δy − Δx"
alone 's/= -d/= d/' "starts at +Δx"
alone 's/2 \* //' "Nothing is doubled"
alone 's/-= 2 \*/-=/' "Δx is not doubled"
alone 's/\+= 2 \*/+=/' "Δy is not doubled"
alone 's/error -= [^;]*;//' "never goes back down"
alone '13,14s/error >= 0/error >= 2 * dy/; 22,23s/error >= 0/error >= 2 * dx/' "tested before"
alone 's/\+= 2 \* dy/+= dy \/ dx * 2 * dx/; s/\+= 2 \* dx/+= dx \/ dy * 2 * dy/' "integer division"
alone '14s/error >= 0/y != y1/; 23s/error >= 0/x != x1/' "the basic chase"
alone '20,24{s/-dy/-dx/; s/\+= 2 \* dx/+= 2 * dy/; s/-= 2 \* dy/-= 2 * dx/}' "Δx and Δy do not"
alone 's/int i = 0/int i = 1/' "The last tile is missing"
alone 's/i < d/i <= d/' "one step too many"
alone '17{h;d}; 18G; 26{h;d}; 27G' "Only the two ends are printed"
alone '26{h;d}; 27G' "Only the two ends are printed"
contains "$report" "only in the steep branch"
alone '16{h;d}; 17G; 25{h;d}; 26G' "only when the loop steps aside"
alone '20s/-dy/-dx/' "Change only the start: it is −Δy"
contains "$report" "--lesson directions"
alone '9p' "printed twice"
alone 's/\) \{$/&printf("%d %d ", x, y);/; T; /error >= 0/!s/printf.*//' "printed as two tiles"
alone 's/", x, y/", y, x/' "printed as y, then x"
alone 's/chase\(x0, y0, x1, y1/chase(x1, y1, x0, y0/' "from the end to the start"
contains "$report" "Step 0 is the first wrong one"
alone 's/chase\(x0, y0, x1, y1/chase(x0, x1, y0, y1/' "read as x0 x1 y0 y1"
alone 's/chase\(x0, y0, x1, y1/chase(0, 0, x1 - x0, y1 - y0/' "counted from (0, 0)"
wrong "$no_swap; $no_signs; $no_abs; $until_there" "Steep lines are not handled"
contains "$report" "The signs are missing"
contains "$report" "abs is missing"

alone "$no_swap; 9s/printf/if (!dx) abort(); &/" "Steep lines are not handled"

build 's/2 \* //'
says 1 "Step 2 is the first wrong one: yours is (4, 1), and it should be (4, 2)." ./mine
contains "$report" ' 1| 0  1  2! .       1| 0  1  .  .
 2| .  .  .  3       2| .  .  2  3'
says 1 "没有乘 2" --lang zh ./mine

# Where no known mistake fits, none is named.
wrong '20s/-dy/-dy + 3/' "Every line that fails is steep"
same "$(matches -c Likely <<<"$report")" 0
wrong '9s/printf/if (x1 > 6) x1 = y1 = x = y = 99999; &/' "too far away"
wrong '9s/printf/if (!dx) abort(); &/' "has Δx = 0"
wrong '9s/printf/if (!dx \&\& !dy) return (void)puts("0 0"); &/' "where the start is the end"
wrong "$(printing '%d%d ')" "nothing between them"
wrong "$(printing '%d %d.5 ')" "could not be read as tiles"
wrong "$(printing '99999999999999999999%d %d ')" "could not be read as tiles"
wrong "$(printing '(%d,-%d)')" "(1, -1)"
wrong 's/chase\(x0.*/chase(0, 0, 7, 2);/' "is right: 7 steps from (0, 0) to (7, 2)"
says 1 "no numbers for any line" true

# Everything after the command is its own, no shell reads it, and it gets none of our input.
says 1 "| [--help] [--lang] [\$HOME;] [a b]" bash -c 'printf "[%s] " "${@:1:4}"' - --help --lang '$HOME;' 'a b'
says 1 "printed nothing" bash -c 'grep ours; true' <<<ours
says 1 "| red? bell" bash -c 'printf "\033[31mred\a bell" >&2; exit 3'
contains "$report" "exit status 3"
says 1 "segmentation fault" bash -c 'kill -SEGV $$'
says 1 "kept printing" bash -c 'yes >&2'
at_most "$(wc -l <<<"$report")" 40

# A zombie has ended, and waits only for whatever adopted it.
gone() { [[ -s $1 && $(ps -o stat= -p "$(<"$1")") != [^Z]* ]]; }
says 1 "still running after" bash -c '(($3 > 1)) && exit; sleep 99 & echo $! >hung; wait' -
contains "$report" "also a problem on (1, 1) to (1, 2)"
eventually gone hung
says 1 "left another process running" bash -c 'sleep 99 & echo $! >lingering'
eventually gone lingering
for signal in INT TERM; do
  set -m # without job control, a background job ignores SIGINT
  "$program" check bash -c "sleep 99 & echo \$! >$signal; wait" &
  set +m
  eventually test -s $signal
  kill -$signal $!
  exits $((128 + $(kill -l $signal))) wait $! 2>/dev/null
  eventually gone $signal
done

touch chase.py chase.rb chase.rs notes
printf '#!/bin/sh\r\n' >windows && echo 'echo 0 0' >bare && chmod +x windows bare
says 1 "tilechase check ruby chase.rb" chase.rb
says 1 "rustc chase.rs -o chase" chase.rs
says 1 "with nothing after it" chase.c 0 0 7 2
says 1 "tilechase check ./mine" mine
says 1 "chmod +x ./notes" ./notes
says 1 "Windows line endings" ./windows
says 1 "not a program that this system can start" ./bare
says 1 "is a folder" ./
says 1 "leave out the quotes" "python3 chase.py"
says 1 "找不到名为 ./none 的程序" --lang zh ./none
says 2 "needs the command"
says 2 "--tie does not apply" --tie stay ./mine
says 2 "--lang" --lang fr ./mine
says 0 "tilechase check [--lang zh] COMMAND" --help

# Habits from Windows: a wait before the end, capitals, and Notepad's ending.
cat >WAITS.PY <<'END'
x, y, x1, y1 = map(int, input("The ends: ").split())
steps = max(abs(x1 - x), abs(y1 - y))
for i in range(steps + 1):
    print(round(x + (x1 - x) * i / max(steps, 1)), round(y + (y1 - y) * i / max(steps, 1)))
input("Press Enter to leave")
END
contains "$(tilechase check WAITS.PY)" "All 45 lines are right"
cp WAITS.PY chase.py.txt
refuses 1 "Rename it chase.py" check chase.py.txt
