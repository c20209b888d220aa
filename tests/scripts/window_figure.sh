# A labelled, framed figure is made in the window alone, outlives a crash, is copied, and reopens.
source "$(dirname "$0")/../support/script.sh"
source "$tests/support/desktop.sh"

kept_has() { grep -rqxF --include='*.scene' "$1" "$XDG_STATE_HOME/tilechase"; }
picture_is_copied() { clipboard -t image/png >copied.png && identify copied.png >size; }
figure_lines() { grep -E '^(area|label|arrow)' | tr '\n' ';'; }
drag() { point_at "$1" "$2"; xdotool mousedown 1; point_at "$3" "$4"; xdotool mouseup 1; }

printf 真实的直线 | xclip -quiet -selection clipboard >/dev/null 2>&1 &
eventually clipboard_has 真实的直线
launch --size 16x10 --start 1,7 --end 14,2 --width 700
xdotool key a
drag 426 527 618 479
eventually kept_has "arrow = 7,8 11,7"
click 522 335
xdotool key ctrl+v
eventually kept_has "label = 9,4 真实的直线"
xdotool type ' & s'
xdotool key Return p
drag 138 191 762 527
eventually kept_has "area = 1,1 14,8"
kill -s KILL "$pid"
exits 137 wait "$pid" 2>/dev/null

made="area = 1,1 14,8;arrow = 7,8 11,7;label = 9,4 真实的直线 & s;"
launch "$XDG_STATE_HOME"/tilechase/*.scene
xdotool key ctrl+shift+c
eventually picture_is_copied
contains "$(<size)" " 700x"
quit

launch copied.png
xdotool key ctrl+c
eventually clipboard_has "width = 700"
same "$(clipboard | figure_lines)" "$made"
quit
