# Work survives quitting, signals and a crash, and a recording leaves nothing behind.
source "$(dirname "$0")/../support/script.sh"
source "$tests/support/desktop.sh"
set -m # or a program in the background would ignore SIGINT

title_has() { [[ $(xdotool getwindowname "$window") == *"$1"* ]]; }
kept=$XDG_STATE_HOME/tilechase
kept_has() { grep -rqxF --include='*.scene' "$1" "$kept"; }
nothing_kept() { [[ -d $kept && -z $(find "$kept" -name '*.scene') ]]; }
has_parts() { [[ $(find shots -name '*.part') ]]; }

# Wine has only Ctrl+C.
signals=(TERM INT HUP)
if under_wine; then signals=(INT); fi

# The second edit comes too soon after the first to have been written before the end.
for end in "${signals[@]}" close; do
  launch --size 10x10 --start 0,0 --end 9,5
  xdotool key m m End
  eventually title_has "step 9/9"
  if [[ $end == close ]]; then xdotool key alt+F4; else kill -s $end "$pid"; fi
  succeeds wait "$pid"
  contains "$(tilechase path "$kept"/*.scene --format scene)" "method = float"
  rm "$kept"/*.scene
done

# The step is kept too, though stepping is no edit.
launch --size 10x10 --start 0,0 --end 9,5
xdotool key m
eventually kept_has "method = basic"
xdotool key Home Right Right
eventually title_has "step 2/9"
quit
succeeds kept_has "step = 2"
rm "$kept"/*.scene

for key in g shift+g; do
  launch --size 2000x20 --start 0,0 --end 1999,19 --out-dir shots
  xdotool key $key
  eventually has_parts
  kill -s "${signals[-1]}" "$pid"
  succeeds wait "$pid"
  same "$(ls -A shots)" ""
done

# What a killed one leaves goes with the next.
for key in g shift+g; do
  launch --size 2000x20 --start 0,0 --end 1999,19 --out-dir shots
  xdotool key $key
  eventually has_parts
  kill -s KILL "$pid"
  exits 137 wait "$pid" 2>/dev/null
  launch --size 2x1 --out-dir shots
  xdotool key $key
  eventually eval '[[ $(find shots -name "tilechase-*.gif" -o -name step-001.png) ]]'
  quit
  same "$(find shots -name '*.part')" ""
  rm -r shots
done

# After a crash, opening the work brings it back, and Ctrl+S writes the file that it came from.
printf '# mine\nsize = 10x10\nstart = 1,1\nend = 8,4\n' >mine.scene
launch mine.scene
xdotool key m
eventually kept_has "method = basic"
kill -s KILL "$pid"
exits 137 wait "$pid" 2>/dev/null
launch
printf 'file://%s' "$kept"/*.scene >copied
xclip -quiet -selection clipboard copied >/dev/null 2>&1 &
eventually eval 'clipboard | cmp -s - copied'
xdotool key ctrl+v
eventually title_has "(1,1) to (8,4), step 0/7"
xdotool key ctrl+s
eventually nothing_kept
quit
contains "$(<mine.scene)" "method = basic"
contains "$(<mine.scene)" "# mine"

# The file named on the command line is not overwritten once an editor has changed it.
launch mine.scene
echo "# edited" >>mine.scene
xdotool key m ctrl+s ctrl+q
succeeds wait "$pid"
contains "$(<mine.scene)" "method = basic"
contains "$(<mine-2.scene)" "method = float"
succeeds nothing_kept
