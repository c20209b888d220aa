# A private X server with a window manager, and ways to work the real window on it.
requires Xvfb openbox xdotool xclip convert import identify xprop

# The user's own preferences and unsaved work are neither read nor written.
export XDG_STATE_HOME=$scratch/state XDG_CONFIG_HOME=$scratch/config
unset XMODIFIERS SDL_VIDEODRIVER

Xvfb -displayfd 3 -screen 0 "${screen_size:-1600x1000}x24" -nolisten tcp 3>display >/dev/null 2>&1 &
eventually test -s display
export DISPLAY=":$(<display)"
openbox --startup "touch $scratch/managed" >/dev/null 2>&1 &
eventually test -e managed

# Wine keeps to the display and the settings that it first met.
source "$tests/support/wine.sh"
if under_wine; then restart_wine; fi

find_window() { window=$(xdotool search --onlyvisible --pid "$pid" | tail -n 1) && [[ $window ]]; }
title_is() { [[ $(xdotool getwindowname "$window") == "tilechase: $1" ]]; }
# A window is called active a moment before it takes the keyboard.
has_focus() { [[ $(xdotool getactivewindow) == "$window" && $(xdotool getwindowfocus) == "$window" ]]; }
# The least size is the last thing set on a new window. Wine keeps it to itself.
is_set_up() { under_wine || xprop -id "$window" WM_NORMAL_HINTS | grep -q 'minimum size'; }
# Given a window that has gone, import waits for a click to choose another.
grab() { kill -0 "$pid" && timeout 30 import -window "$window" "$1"; }
# xclip waits for ever on an owner that does not answer.
clipboard() { timeout 5 xclip -o -selection clipboard "$@"; }
clipboard_has() { clipboard | grep -qxF "$1"; }
shows() { grab now.png && [[ $(pixel now.png "$1" "$2") == "$3" ]]; }
point_at() { xdotool mousemove --window "$window" "$1" "$2"; }
click() { point_at "$1" "$2"; xdotool click 1; }

# Xlib and D-Bus keep memory until exit, which is not this program's to free.
launch() {
  ASAN_OPTIONS=detect_leaks=0 "$program" "$@" &
  pid=$!
  eventually find_window
  eventually has_focus
  eventually is_set_up
  [[ -z ${TILECHASE_EXPECT_LIBRARY:-} ]] || succeeds grep -qF "$TILECHASE_EXPECT_LIBRARY" "/proc/$pid/maps"
}

quit() {
  xdotool key ctrl+q
  succeeds wait "$pid"
}
