# What a console shows, whatever its code page, and what Ctrl+C leaves.
source "$(dirname "$0")/../support/script.sh"
exe="\"Z:${TILECHASE_EXE//\//\\}\""

succeeds wine probe.exe screen "$exe path --size 4x2 --start 0,0 --end 3,1 --format board"
contains "$(<screen.txt)" "☆□■■"
contains "$(<screen.txt)" "status 0, code page 437"
succeeds wine probe.exe screen "$exe check learner strays"
contains "$(<screen.txt)" "Δx = 1"
succeeds wine probe.exe screen "$exe path 没有.scene"
contains "$(<screen.txt)" "cannot read 没有.scene"

long="--size 4000x900 --end 3999,800" # or a quick machine finishes before it is stopped
has_draft() { [[ $(find out -name '*.part') ]]; }
mkdir out
echo old >out/a.gif
wine probe.exe interrupt "$exe render $long --speed 15 -o out/a.gif" &
eventually has_draft
touch now
succeeds wait $!
contains "$(<screen.txt)" "status c000013a"
same "$(ls -A out) $(<out/a.gif)" "a.gif old"

# One that is killed cannot clean up, so the next write to its folder does.
"$program" render $long --speed 15 -o out/a.gif &
eventually has_draft
tilechase render -o out/b.svg
succeeds has_draft
kill -KILL $!
exits 137 wait $! 2>/dev/null
eventually eval 'tilechase render -o out/b.svg && ! has_draft'
