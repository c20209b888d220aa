# Windows' own dialogs, clipboard, folders, language and scaling.
source "$(dirname "$0")/../support/script.sh"
source "$tests/support/desktop.sh"
set -m # or a program in the background would ignore SIGINT
unset XDG_STATE_HOME XDG_CONFIG_HOME
user=$WINEPREFIX/drive_c/users/$(id -un)
kept=$user/AppData/Local/tilechase
rm -rf "$kept" "$user/Documents/tilechase-001.png"

has_dialog() { [[ $(xdotool getwindowfocus getwindowname) == "$1" ]]; }
answer() { # TITLE TYPED
  eventually has_dialog "$1"
  xdotool key Home shift+End
  xdotool type -- "$2"
  xdotool key Return
}
size_is() { [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1" ]]; }
# After a dialog, wine gives the window its keys a moment later than its focus.
answers() { xdotool key "$1" && title_is "$2"; }
here="Z:${PWD//\//\\}"

mkdir 'my maps'
printf 'size = 8x8\nstart = 1,1\nend = 6,3\nstep = 2\n' >'my maps/a.scene'
launch
xdotool key ctrl+o
answer "Open a scene" "$here\\my maps\\a.scene"
eventually title_is "(1,1) to (6,3), step 2/5"
eventually answers Home "(1,1) to (6,3), step 0/5"
xdotool key m ctrl+shift+s
answer "Save the scene as" b
eventually grep -q "method = basic" 'my maps/b.scene'
eventually answers End "(1,1) to (6,3), step 5/5"

# A picture keeps its scene on the clipboard, and is a bitmap there too.
xdotool key ctrl+shift+c
eventually eval 'clipboard -t image/png >copied.png && identify copied.png >/dev/null'
xdotool key Home
eventually title_is "(1,1) to (6,3), step 0/5"
xdotool key ctrl+v
eventually title_is "(1,1) to (6,3), step 5/5"
same "$(wine probe.exe pixel 70 70)" "$(pixel copied.png 70 70)"
printf 'size = 9x9\nstart = 8,8\nend = 0,0\n' >追.scene
succeeds wine probe.exe copy 追.scene
xdotool key ctrl+v
eventually title_is "(8,8) to (0,0), step 0/8"

# A dialog that is still open does not hold up the end.
xdotool windowsize --sync "$window" 1000 700
eventually answers End "(8,8) to (0,0), step 8/8"
xdotool key ctrl+o
eventually has_dialog "Open a scene"
kill -INT "$pid"
succeeds wait "$pid"
contains "$(<"$kept/recent")" "my%20maps/b.scene"
launch
eventually size_is 1000x700
quit

# After a double click, pictures do not go among the DLLs.
cd "${TILECHASE_EXE%/*}"
wine start /wait tilechase.exe &
eventually eval 'window=$(xdotool search --onlyvisible --name "^tilechase: ")'
cd "$scratch"
eventually has_focus
xdotool key s
eventually test -s "$user/Documents/tilechase-001.png"
xdotool key ctrl+q
succeeds wait $!

# At 125%, the window has a quarter more pixels, and a click still finds its tile.
dots_an_inch() {
  wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f >/dev/null
  restart_wine
}
dots_an_inch 120
launch --size 10x10 --start 9,0 --end 9,5 --hide inspector
eventually size_is 1250x875
xdotool windowsize --sync "$window" 1000 750
eventually eval 'click 373 268; title_is "(2,3) to (9,5), step 0/7"'
quit
dots_an_inch 96

localedef -i zh_CN -f UTF-8 "$scratch/zh_CN.UTF-8"
restart_wine
LOCPATH=$scratch LC_ALL=zh_CN.UTF-8 launch --lesson basic
eventually eval '[[ $(xdotool getwindowname "$window") == *第* ]]'
quit
