# Tracks on the command line: printed unchanged, with their faults named.
source "$(dirname "$0")/../support/script.sh"

scene_of() { tilechase path --format scene "$@"; }

same "$(tilechase path --track "0,0 1,1 1,1 -3,9 2,1" --format csv | cut -d, -f2,3 | xargs)" \
  "col,row 0,0 1,1 1,1 -3,9 2,1"
contains "$(scene_of --track "1,0 1,1 2,1")" $'tilechase = 3\nsize = 3x2\nstart = 1,0\nmethod = track'
contains "$(scene_of --track "1,0 1,1" --end 5,5)" $'size = 6x6\nstart = 1,0\nend = 5,5'
contains "$(scene_of --track "0,0 1,1" --compare track)" $'method = bresenham\ncompare = track'
contains "$(scene_of --track "0,0 1,1" --method astar)" $'method = astar\ncompare = track'
scene_of --track "0,0 1,1" --prey-track "3,3 3,2" --pack-tracks "2,0 2,1|0,3" >all.scene
same "$(scene_of all.scene)" "$(<all.scene)"
contains "$(tilechase path all.scene --format json)" '[[2,0],[2,1]]'
contains "$(scene_of all.scene --track none --pack-tracks none)" "method = bresenham"

refuses 2 "no track to follow" path --method track
refuses 2 "no prey-track to follow" path --prey track
refuses 2 "is not a list of tiles" path --track "0,0 1"
refuses 2 "is not a list of tiles" path --track "0,0 | 1,1"
refuses 2 "too far off" path --track "0,0 2147483647,0"

printf 'track = 0,0 1,0 2,0 2,1 3,0 2,1 1,0 0,1 9,9 3,1\nprey-track = 3,1 3,1 -1,0 3,1\nmap:\n..#.\n....\n' >log.scene
table=$(tilechase path log.scene)
contains "$table" "At step 2, the track is in the wall at (2, 0)."
contains "$table" "At step 4, the track cuts a corner from (2, 1) to (3, 0)."
contains "$table" "At step 8, the track is off the board, on (9, 9)."
contains "$table" "At step 9, the track jumps from (9, 9) to (3, 1)."
contains "$table" "At step 2, the hare is off the board, on (-1, 0)."
succeeds tilechase path log.scene --format board >/dev/null
for step in 2 8; do
  for method in track astar field; do
    succeeds tilechase render log.scene --method $method --step $step --crop \
      --show inspector,field,sight,numbers -o log.svg
  done
done

marks() { tilechase path --start 0,0 --end 4,2 --compare bresenham --track "$1" | tail -1; }
same "$(marks "0,0 1,0 2,1 3,2 4,2")" "Every tile is right."
same "$(marks "0,0 1,1 2,2 3,2 4,2")" "Step 2 is the first wrong one."
same "$(marks "0,0 1,1")" "It is right, but stops after step 1 of 4."

# Out and back costs 2 more than the straight way.
tilechase render --track "0,0 1,0 0,0 1,0 2,0" --show inspector -o lost.svg
contains "$(<lost.svg)" "2.00"

# Every jump has its dashes, however many come before it, whoever makes it.
hops() { for ((i = 0; i <= $1; i++)); do printf '%d,%d ' $((i % 2 * 2)) "$2"; done; }
dashes() {
  rm -f hops.svg
  tilechase render --size 5x5 --show trail "$@" -o hops.svg >/dev/null
  matches -c stroke-dasharray hops.svg
}
same "$(dashes --track "$(hops 300 0)" --prey-track "$(hops 300 2)" --pack-tracks "$(hops 300 4)")" 900
same "$(dashes --track "$(hops 1025 0)" --end 4,4)" 0
