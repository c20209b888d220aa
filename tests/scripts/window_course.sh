# The course in the real window: its place is remembered, and the function reaches the clipboard.
source "$(dirname "$0")/../support/script.sh"
source "$tests/support/desktop.sh"
progress=$XDG_STATE_HOME/tilechase/progress

launch --lang en
xdotool key n
eventually title_is "Why the basic chase looks stupid, page 1/4"
xdotool key Return Return
eventually title_is "Why the basic chase looks stupid, page 2/4"
quit
same "$(<"$progress")" $'solved basic 1\nat basic 2'

launch --lang en
xdotool key n
eventually title_is "Why the basic chase looks stupid, page 2/4"
quit

echo "at directions 5" >>"$progress"
launch --lang en
xdotool key n Return
has_function() { [[ $(clipboard) == *"void chase("*"int main("* ]]; }
eventually has_function
quit
contains "$(<"$progress")" $'solved basic 1\nsolved directions 5'

launch --lang en --lesson ties
eventually title_is "Ties and the way back, page 1/3"
xdotool key Escape
eventually title_is "(1,1) to (5,2), step 2/4"
quit

# Passing every direction in `try` solves the last page of part one.
requires cc
tilechase code >chase.c
launch try chase.c
eventually grep -q '^solved own' "$XDG_STATE_HOME/tilechase/progress"
quit

posix_only # since wine does not always come back from being minimized

# A page that another window solves is solved here, once this one has the focus again.
launch --lang en --lesson basic
eventually grep -qx 'at basic 1' "$progress"
echo "solved nearer 1 2" >>"$progress"
xdotool windowminimize --sync "$window" windowactivate --sync "$window"
eventually has_focus
xdotool key n Return
eventually title_is "The nearer of two tiles, page 2/4"
quit
