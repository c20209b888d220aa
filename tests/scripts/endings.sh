# What a picture says at the end of a chase is true of what it shows.
source "$(dirname "$0")/../support/script.sh"

printf '%s\n' map: '.....#....' '.....#....' '.....#....' '..........' | sed '2s/^./S/; 4s/.$/E/' >wall.scene
words() { tilechase render "$@" -o a.svg && sed -n '/<text/s/<[^>]*>//gp' a.svg | sed 's/&lt;/</g' | tr -d '\n '; }
alt() { tilechase path "$@" --format alt; }

# With Δx = 9 and Δy = 2, step n tests the line at 2n/9. Step 4 is taken, and a wall refuses step 5.
label=(--label '0,3 {step}: {dy1} {dy2} {error} {error-after}')
contains "$(alt wall.scene "${label[@]}" --step 3 --show candidates)" "“4: 10/9 −1/9 −11 −11”"
contains "$(alt wall.scene "${label[@]}" --step 4)" "“4: 10/9 −1/9 −11 −11”"
contains "$(alt wall.scene "${label[@]}" --show candidates)" "“5: 8/9 1/9 −7 –”"
contains "$(alt wall.scene --show candidates)" "chooses (5, 1), but a wall is in the way"
said=$(words wall.scene --step 3 --show candidates,inspector)
contains "$said" "Next:step4,straight"
contains "$said" "−15+4=−11"
said=$(words wall.scene --show candidates,inspector 2>&1)
contains "$said" "Candidatesforstep5"
contains "$said" "Next:step5,blocked"
contains "$(words wall.scene --panels 4 --width 700)" "Step4:straighte′=−15+4=−11<0e′=−11thenblocked"
contains "$(words wall.scene --panels 4 --width 700 --show candidates)" "Next:step5,blockede′=−11+4=−7<0"

# The tile not chosen is a wall here, on which nothing is marked.
same "$(words wall.scene --show inspector | matches -c Notchosen)" 0
contains "$(words wall.scene --show inspector --step 2)" Notchosen

# A* goes on, round the wall.
contains "$(words wall.scene --compare astar --step 3)" Step3of9
contains "$(words wall.scene --compare astar --step 6)" Step6of9
contains "$(words wall.scene --compare astar)" "A*:Caughtatstep9"
contains "$(words wall.scene --method astar --compare bresenham)" "A*:Caughtatstep9"
contains "$(words wall.scene --compare astar --panels last)" "Step9Bresenham:blockedA*:caught"

# A track with no prey catches nothing, however often it is saved.
printf 'turn %d: guard at (%d,0)\n' 0 0 1 1 2 2 >guard.log
printf '%s\n' .... .#.. >level.txt
said=$(tilechase path level.txt --track-file guard.log 2>&1)
contains "$said" "the start is from the track, and the end is from the track"
contains "$said" "track: ended after 2 steps"
contains "$(words level.txt --track-file guard.log 2>/dev/null)" Endsatstep2
tilechase render a.svg -o again.svg
succeeds cmp a.svg again.svg
same "$(alt a.svg --show inspector | matches -c 'hare\|caught')$(words a.svg --show inspector | matches -ci 'hare\|caught')" 00
contains "$(tilechase path again.svg --format json)" '"outcome": "ended"'
contains "$(tilechase path again.svg --end 2,0)" "caught after 2 steps"
for sprite in hare ghost; do tilechase render again.svg --prey-sprite $sprite --embed no -o $sprite.png; done
succeeds cmp hare.png ghost.png
printf '%s\n' '(1,1)' '(5,2)' '(3,7)' '(9,9)' >list.txt
refuses 1 --track-file path list.txt

# The ends of a scene's map are marked as in a bare maze.
ends() { tilechase path "$@" --format scene | grep -E '^(start|end) ' | xargs; }
same "$(ends wall.scene)" "start = 0,0 end = 9,2"
same "$(ends wall.scene --walls '#')" "start = 0,0 end = 9,2"
same "$(printf 'end = 2,0\nmap:\n♣@.G\n' | ends - --walls ♣)" "start = 1,0 end = 2,0"
printf 'map:\nS.S.E\n' >twice.scene
refuses 1 "one S and one E" path twice.scene
