# Shortcuts follow what the layout types. Keys are pressed by X keycode, as fingers would press them.
source "$(dirname "$0")/../support/script.sh"
source "$tests/support/desktop.sh"
requires setxkbmap

GROUND=222A37
SHIFT=50 CTRL=37 ALT=64 ALT_GR=108 CAPS_LOCK=66
press() { local IFS=+ && xdotool key "$*"; }

# Each key has been handled once the title shows one pressed after it.
settle() {
  xdotool key End
  eventually title_is "(0,0) to (9,5), step 9/9"
  xdotool key Home
  eventually title_is "(0,0) to (9,5), step 0/9"
}

# Ctrl+C is pressed again and again, since reading the clipboard does not wait for the window.
scene_has() { press $CTRL "$c_key" && clipboard_has "$1"; }
help_is_open() { grab now.png && colour=$(pixel now.png 400 400) && [[ $colour != "$GROUND" ]]; }

board() { grab now.png && convert now.png -crop 400x400+300+200 -format %# info:; }

opens_help() {
  press "$@"
  eventually help_is_open
  xdotool key Escape
  eventually shows 400 400 $GROUND
}

# The layout changes under the one window, as it does when a user switches.
use() { # C-KEY LAYOUT [VARIANT]
  c_key=$1
  setxkbmap "${@:2}"
  settle
}

changes_speed() { # "KEYS FOR +" "KEYS FOR -"
  press $1
  eventually scene_has "speed = 12"
  press $2
  eventually scene_has "speed = 6"
}

launch --hide inspector --size 10x10 --start 0,0 --end 9,5 --speed 6 --out-dir shots
use 54 us
opens_help $SHIFT 61
changes_speed "$SHIFT 21" 20

use 54 de
opens_help $SHIFT 20
changes_speed 35 61
press $SHIFT 16 # types /, which is not ?
settle
succeeds shows 400 400 $GROUND

use 54 fr
whole=$(board)
succeeds test -n "$whole"
opens_help $SHIFT 58
changes_speed "$SHIFT 21" 15
press $CTRL $SHIFT 21
eventually eval 'zoomed=$(board) && [[ $zoomed != "$whole" ]]'
press $SHIFT 19 # 0
eventually eval '[[ $(board) == "$whole" ]]'

use 54 br
opens_help $ALT_GR 25

use 54 ru
opens_help $SHIFT 16
changes_speed "$SHIFT 21" 20
press 39 # ы, where S is
eventually test -s shots/tilechase-001.png

# Where G is, Turkish F has ü; its own g is where W is. Its s is where M is.
use 55 tr f
press 42
for key in $CAPS_LOCK 58 $CAPS_LOCK; do press $key; done
eventually test -s shots/tilechase-002.png
same "$(identify -format %# shots/tilechase-002.png)" "$(identify -format %# shots/tilechase-001.png)"
press 25
eventually test -s shots/tilechase-001.gif

# Greek has ; where Q is.
use 54 gr
press $CTRL 24
succeeds wait "$pid"
same "$(ls shots | xargs)" "tilechase-001.gif tilechase-001.png tilechase-002.png"

# Up is let go under Alt. Were it still held, it would cancel Down and the hare would stay put.
step_shown() { xdotool getwindowname "$window" | grep -oP 'step \K[0-9]+'; }
reaches_step() { (($(step_shown) >= $1)); }
setxkbmap us
launch --size 1000x9 --start 0,0 --end 999,0 --speed 6
xdotool key h keydown Up keydown $ALT keyup Up keyup $ALT keydown Down
eventually reaches_step $(($(step_shown) + 6))
xdotool keyup Down key h ctrl+c
eventually eval 'clipboard | grep -q "^prey-moves = .*S"'
quit
