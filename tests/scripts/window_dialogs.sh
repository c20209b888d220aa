# Open, Save as, Save picture as, Copy picture and choosing a program, with the real zenity and xclip.
source "$(dirname "$0")/../support/script.sh"
source "$tests/support/desktop.sh"
requires zenity python3 pgrep ffmpeg ffprobe
export HOME=$scratch GSETTINGS_BACKEND=memory NO_AT_BRIDGE=1 GTK_USE_PORTAL=0

title_has() { [[ $(xdotool getwindowname "$window") == *"$1"* ]]; }
dialog_has_focus() { [[ $(xdotool getactivewindow getwindowname) == "$1"* ]]; }
no_dialog() { [[ $(pgrep -c -P "$pid" zenity) == 0 ]]; }

# GTK may lose a paste or an Enter that comes while it is still reading the folder, so they are
# repeated every few seconds. They must not reach the window, where Enter clicks a tile.
repeat_keys() { # TITLE KEYS...
  ((SECONDS >= next_keys)) && dialog_has_focus "$1" && xdotool key "${@:2}" &&
    next_keys=$((SECONDS + 4))
}
# A paste takes a while, and an Enter that overtook it would accept the suggested name.
entered() { # TITLE NAME
  [[ $(xclip -o -selection primary) == "$2" ]] && return
  repeat_keys "$1" ctrl+l ctrl+a ctrl+v
  xdotool key ctrl+a
  return 1
}
accepted() { # TITLE
  no_dialog && return
  repeat_keys "$1" Return
  return 1
}
answer() { # TITLE NAME
  eventually dialog_has_focus "$1"
  printf %s "$2" | xclip -quiet -selection clipboard >/dev/null 2>&1 &
  eventually clipboard_is "$2"
  next_keys=0
  eventually entered "$1" "$2"
  next_keys=0
  eventually accepted "$1"
  eventually has_focus
}
clipboard_is() { [[ $(clipboard) == "$1" ]]; }

# xclip answers a request for text with whatever it holds. A paint program would refuse.
mkdir tools
printf '#!/bin/bash\n[[ -e only-png && $* == *-o && $* != *image/png* ]] && exit 1\nexec %q "$@"\n' \
  "$(command -v xclip)" >tools/xclip
chmod +x tools/xclip
PATH=$PWD/tools:$PATH

odd=$'-a b\n狐 $(c)'
printf 'size = 10x10\nstart = 1,1\nend = 8,4\n' >"./$odd.scene"
LC_ALL=C launch
xdotool key ctrl+o
answer "Open" "$PWD/$odd.scene"
eventually title_has "(1,1) to (8,4)"

# An ending that was added never replaces a file.
echo taken >copy.scene
xdotool key ctrl+shift+s
answer "Save the scene" copy
eventually test -s copy-2.scene
same "$(<copy.scene)" taken
xdotool key m ctrl+s
eventually grep -q "method = basic" copy-2.scene

# The dialog asks before a file is replaced, and Esc there leaves the file alone.
is_asking() { (($(xdotool search --onlyvisible --pid "$(pgrep -P "$pid" zenity)" | wc -l) > 1)); }
asked() { is_asking || { repeat_keys "Save the scene" Return; false; }; }
dismissed() { no_dialog || { has_focus || xdotool key Escape; false; }; }
cp copy-2.scene before
xdotool key m ctrl+shift+s
eventually dialog_has_focus "Save the scene"
next_keys=0
eventually asked
eventually dismissed
eventually has_focus
succeeds cmp copy-2.scene before
xdotool key ctrl+z

xdotool key End
for name in figure.svg figure.GIF figure; do
  xdotool key ctrl+e
  answer "Save the picture" $name
done
eventually test -s figure.png -a -s figure.GIF
same "$(identify -format '%m ' figure.png 'figure.GIF[0]')" "PNG GIF "
contains "$(<figure.svg)" "<svg"

xdotool key ctrl+e
answer "Save the picture" figure.mp4
eventually test -s figure.mp4
same "$(ffprobe -v error -show_entries stream=codec_name,nb_frames -of csv=p=0 figure.mp4)" h264,90

clipboard_is_figure() { clipboard -t image/png | cmp -s - figure.png; }
xdotool key ctrl+shift+c
eventually clipboard_is_figure

# A copied picture is pasted as its scene.
tilechase render --size 9x9 --start 2,2 --end 7,3 -o other.png
xclip -quiet -selection clipboard -t image/png other.png >/dev/null 2>&1 &
eventually eval 'clipboard -t image/png | cmp -s - other.png'
touch only-png
xdotool key ctrl+v
eventually title_has "(2,2) to (7,3)"
rm only-png
xdotool key ctrl+z
eventually title_has "(1,1) to (8,4)"

# The window answers while a dialog is open, opens no second one, and takes it along on quitting.
xdotool key ctrl+o
eventually dialog_has_focus Open
xdotool windowactivate --sync "$window" key ctrl+o Home Right
eventually title_has "step 1/7"
dialog=$(pgrep -P "$pid" zenity)
same "$(wc -w <<<"$dialog")" 1
quit
succeeds test ! -e "/proc/$dialog"

# A program that is chosen from the method's menu is run, and again when it is saved.
printf 'open("ran", "w")\n' >"./$odd.py"
opens_chooser() { dialog_has_focus Choose || { no_dialog && click 300 22 && click 330 62; false; }; }
launch
xdotool windowsize --sync "$window" 800 600
eventually opens_chooser
answer "Choose your program" "$PWD/$odd.py"
eventually test -e ran
eventually title_has "(0,2) to (7,5)"
printf 'for x in range(9): print(x, 2)\n' >"./$odd.py"
eventually title_has /8
quit

# The largest scene is more than one X request can carry.
{ echo $'start = 0,0\nend = 9,0\nmap:' && yes "$(printf %4095s | tr ' ' .)#" | head -n 4096; } >large.scene
launch large.scene
xdotool key ctrl+c m ctrl+v ctrl+s
eventually test -s tilechase-001.scene
same "$(tail -n 4096 tilechase-001.scene | cksum)" "$(tail -n 4096 large.scene | cksum)"
quit
