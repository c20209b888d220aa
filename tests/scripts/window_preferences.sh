# What the window remembers, and that `path` and `render` do not.
source "$(dirname "$0")/../support/script.sh"
source "$tests/support/desktop.sh"

preferences=$XDG_CONFIG_HOME/tilechase/preferences
size_is() { [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1" ]]; }
# The theme and language on show, as a saved figure records them.
appearance() {
  rm -f tilechase-001.svg
  xdotool key v
  eventually test -s tilechase-001.svg
  shown=$(tilechase path tilechase-001.svg --format scene | grep '^theme\|^lang' | xargs)
}

tilechase render -o before.png
before=$(tilechase path --format scene)

# Flags are not choices, and a window that kept its size has nothing to remember.
launch --theme print --lang zh
quit
succeeds test ! -e "$preferences"

launch --size 10x10 --start 0,0 --end 4,0 --step 0
xdotool key End
eventually title_is "(0,0) to (4,0), step 4/4"
xdotool windowsize --sync "$window" 1000 700
xdotool key Home
eventually title_is "(0,0) to (4,0), step 0/4"
quit
launch
eventually size_is 1000x700
quit

# The welcome, whose "No thanks" comes just before the bottom bar's four usable buttons.
launch
xdotool key shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab Return
eventually grep -q "welcome = no" "$preferences"
quit

printf 'lang = zh\ntheme = light\n\xff\x00nonsense' >"$preferences"
tilechase render -o after.png
succeeds cmp before.png after.png
same "$(tilechase path --format scene)" "$before"

launch
appearance
same "$shown" "theme = light lang = zh"
quit
echo "theme = dark" >dark.scene
launch dark.scene --lang en
appearance
same "$shown" "theme = dark lang = en"
quit
same "$(sed s/^Z%3A// "$XDG_STATE_HOME/tilechase/recent")" "$PWD/dark.scene"

echo "lang = en" >"$preferences"
LANGUAGE=zh launch
appearance
same "$shown" "theme = dark lang = en"
quit
