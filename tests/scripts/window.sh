source "$(dirname "$0")/../support/script.sh"
source "$tests/support/desktop.sh"

GROUND=222A37 WALKED=4AA3DB AHEAD=2D526D ACCENT=56B4E9

# Finds the board by its colour, so that "at" can give a point near the corner of a tile.
locate() {
  local width left top
  eventually shows 400 400 $GROUND
  read -r width _ left top < <(convert now.png -fill black +opaque "#$GROUND" -fill white \
    -opaque "#$GROUND" -morphology Open Square:2 -format '%@\n' info: | tr x+ '  ')
  side=$(((width + 5) / 10)) origin_x=$left origin_y=$top
}
at() { echo $((origin_x + $1 * side + side * 4 / 5)) $((origin_y + $2 * side + side / 6)); }

launch --hide inspector --size 10x10 --start 9,0 --end 9,5 --speed 50 --out-dir shots
first=$window first_pid=$pid
locate

# Another window takes the focus, and the first click on this one must still count.
launch --size 2x2
xdotool windowmove --sync "$window" 1400 0
other_pid=$pid window=$first pid=$first_pid
click $(at 1 1)
eventually title_is "(1,1) to (9,5), step 0/8"
click $(at 8 4)
eventually title_is "(1,1) to (8,4), step 7/7"
xdotool key Home Right Right Right Right Left
eventually title_is "(1,1) to (8,4), step 3/7"
eventually shows $(at 2 1) $WALKED
eventually shows $(at 6 3) $AHEAD

xdotool key s s s s s
eventually test -s shots/tilechase-005.png
same "$(identify -format '%# %[opaque]\n' shots/* | tr A-Z a-z | uniq | cut -d' ' -f2)" true
tilechase render --size 10x10 --start 1,1 --end 8,4 --step 3 -o same.png
same "$(identify -format %# shots/tilechase-001.png)" "$(identify -format %# same.png)"
xdotool key shift+s
eventually test -s shots/tilechase-006.png
same "$(identify -format %wx%h shots/tilechase-006.png)" 1280x800
same "$(pixel shots/tilechase-006.png $(at 2 1))" $WALKED

# Drag the hare out of the window and let go: it must not follow the pointer back in.
point_at $(at 8 4)
xdotool mousedown 1 mousemove 5 995 mouseup 1
point_at $(at 5 5)
xdotool key End
eventually title_is "(1,1) to (0,9), step 8/8"

# Type a caption, copy the scene, paste another, undo, and record.
xdotool key t
eventually shows 600 56 $ACCENT # the top edge of the field
xdotool type 'fox & s'
xdotool key Return ctrl+c
eventually clipboard_has "caption = fox & s"
echo "start = 3,4" | xclip -quiet -selection clipboard >/dev/null 2>&1 &
eventually clipboard_has "start = 3,4"
xdotool key ctrl+v
eventually title_is "(3,4) to (4,24), step 0/20"
xdotool key ctrl+z g
eventually test -s shots/tilechase-001.gif
contains "$(tilechase path shots/tilechase-001.gif --format scene)" "end = 0,9"

quit
kill "$other_pid"

# A board in doubt opens once the question about its walls is answered.
printf '%s\n' XXXXX XpogX XXXXX >doubt.txt
launch doubt.txt
xdotool key Return
eventually title_is "(1,1) to (3,1), step 0/2"
quit
