# `check` on Windows programs: their crashes and time limits, and their source files.
source "$(dirname "$0")/../support/script.sh"
says() { contains "$(exits "$1" tilechase check "${@:3}" 2>&1 | tr '\n' ' ')" "$2"; }
none_is_left() { ! pgrep -f 'learner.exe"? hangs' >/dev/null; }

says 0 "All 45 lines are right" learner right
says 1 "memory that is not its own" learner.exe strays
says 1 "division by zero" learner divides
says 1 "kept printing" learner floods
says 1 "still running after" learner hangs
says 1 "left another process running" learner lingers
eventually none_is_left
says 1 '[a b][][c"d][e\][f g\][\"][%PATH%]' learner echoes 'a b' '' 'c"d' 'e\' 'f g\' '\"' %PATH%
says 1 'learner echoes "a b" C:\x' learner echoes 'a b' 'C:\x'
says 1 "there is no program called nothing" nothing
echo hello >notes.txt
says 1 "not a program that this system can start" notes.txt
cp notes.txt broken.exe
says 1 "not a program that this system can start" broken.exe

mkdir '我的 作业'
tilechase code | sed 's/$/\r/' >'我的 作业/追 逐.c'
says 0 "All 45 lines are right" '我的 作业\追 逐.c'
same "$(find "$WINEPREFIX/drive_c/users" -name chase.exe)" ""
{ echo 'print("■ 狐狸")' && tilechase code --in python; } >追.py
says 0 "All 45 lines are right" 追.py
echo 'throw new Error("no chase yet")' >chase.js
says 1 "no chase yet" chase.js
echo 'raise SystemExit("no chase yet")' >none.py
says 1 "no chase yet" python3 none.py
