# Real drags from another program's window, and file addresses on the clipboard.
source "$(dirname "$0")/../support/script.sh"
source "$tests/support/desktop.sh"
requires wish

find_source() { from=$(xdotool search --onlyvisible --name '^drag source$'); }

# The source ignores a drag until it is ready, and the drop until the target has answered.
try_drag() {
  xdotool mousemove --window "$from" 50 50 mousedown 1
  for x in 60 80 300 500 600 610 620; do xdotool mousemove $x 400 sleep 0.05; done
  xdotool mouseup 1 sleep 0.2
  title_is "$1"
}

drags() { # TITLE TYPE DATA...
  wish "$tests/support/drag_source.tcl" "${@:2}" &
  local source_pid=$!
  eventually find_source
  eventually try_drag "$1"
  kill $source_pid
  exits 143 wait $source_pid 2>/dev/null
}

pastes() { # TITLE FORMAT
  printf "$2" "$PWD" >copied
  xclip -quiet -selection clipboard copied >/dev/null 2>&1 &
  eventually eval 'clipboard | cmp -s - copied'
  xdotool windowactivate --sync "$window" key ctrl+v
  eventually title_is "$1"
}

printf 'start = 1,1\nend = 5,1\n' >"a 狐.scene"
printf 'start = 2,2\nend = 7,2\n' >b.scene

launch
drags "(3,4) to (9,4), step 0/6" DND_Text $'start = 3,4\nend = 9,4\nspeed = 2\n'
drags "(1,1) to (5,1), step 0/4" DND_Files "$PWD/a 狐.scene" "$PWD/b.scene"
drags "(2,2) to (7,2), step 0/5" DND_Text "file://$PWD/b.scene"
pastes "(1,1) to (5,1), step 0/4" 'file://localhost%s/a%%20%%E7%%8b%%90.scene\r\n'
pastes "(2,2) to (7,2), step 0/5" 'copy\nfile://%s/b.scene'
pastes "(3,1) to (5,2), step 0/2" 'Step 0: (3, 1)\nStep 1: (4, 2)\nStep 2: (5, 2)\n%.0s'
# The line is at 3/7 after one step, which is nearer to 0.
pastes "(0,0) to (7,3), step 1/7" '0 0\n1 1\n2 1\n3 2\n4 2\n5 3\n6 3\n7 3\n%.0s'
quit
