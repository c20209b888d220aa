# The programs that `tilechase code` prints run, and take the library's tiles in every direction.
source "$(dirname "$0")/../support/script.sh"
requires cc python3 node

tilechase code >chase.c
succeeds cmp chase.c <(tilechase code --in C)
tilechase code --in python >chase.py
tilechase code --in=javascript >chase.js
succeeds cc -std=c99 -Wall -Wextra -Werror chase.c -o chase
refuses 2 "Did you mean python?" code --in pyhton
refuses 2 "Did you mean --in python?" code python
refuses 2 "--start does not apply" code --start 1,1
refuses 2 "--in belongs to: tilechase code" path --in c

# Each octant with a tie in it, then axes, a diagonal and no length.
for end in 18,13 13,18 7,18 2,13 2,7 7,2 13,2 18,7 10,3 3,10 5,15 10,10; do
  expected=$(tilechase path --start 10,10 --end $end --format csv | awk -F, 'NR > 1 { print $2, $3 }')
  for command in ./chase "python3 chase.py" "node chase.js"; do
    same "$($command 10 10 ${end/,/ })" "$expected"
  done
done

for command in ./chase "python3 chase.py" "node chase.js"; do
  same "$($command 1 -1 -1 -2 | paste -sd,)" "1 -1,0 -2,-1 -2"
  for wrong in "" "1 2 3" "1 2 3 4x" "1 2 3 4 5"; do
    contains "$(exits 2 $command $wrong 2>&1 >/dev/null)" "usage:"
  done
  contains "$(tilechase check $command)" "All 45 lines are right"
done

# The other loops take the same tiles, at a tie too. A starter reads, and prints only the start.
refuses 2 "takes no --loop" code --starter --loop textbook
for flags in --loop={textbook,all-octant} --starter; do
  tilechase code $flags >other.c
  tilechase code $flags --in python >other.py
  tilechase code $flags --in javascript >other.js
  succeeds cc -std=c99 -Wall -Werror other.c -o other
  for end in "18 13" "7 18" "2 7" "13 2" "5 15" "10 10"; do
    expected=$(./chase 10 10 $end)
    [[ $flags != --starter ]] || expected="10 10"
    for command in ./other "python3 other.py" "node other.js"; do
      same "$($command 10 10 $end)" "$expected"
    done
  done
done

# A file's ending gives its language, and a learner's work is never replaced.
for in in c:c python:py javascript:js; do
  succeeds tilechase code --starter -o "mine.${in#*:}"
  succeeds cmp "mine.${in#*:}" <(tilechase code --starter --in "${in%:*}")
done
echo "my loop" >mine.py
refuses 1 "mine.py is there already" code -o mine.py
same "$(<mine.py)" "my loop"
refuses 2 "say its language with --in" code -o mine.txt

# As Windows PowerShell's > saves it.
tilechase code --in python | iconv -t UTF-16 >wide.py
refuses 1 "wide.py is saved as UTF-16" check wide.py
