# The window's size, density and title under different desktop settings.
screen_size=2800x1800
source "$(dirname "$0")/../support/script.sh"
source "$tests/support/desktop.sh"
requires xrdb localedef

GROUND=222A37
size_is() { [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1"* ]]; }
drawn_at() { size_is "$1x$2" && shows $(($1 - 1)) $(($2 - 1)) "$corner"; }

# A change that reaches the last row, but not from the first column, is what overran under
# sdl2-compat. Only a build with ASan is sure to notice.
launch --size 10x10 --start 9,0 --end 9,5 --hide inspector
eventually shows 400 400 $GROUND
corner=$(pixel now.png 1279 799)
for size in "1000 700" "801 603" "1500 900"; do
  xdotool key t
  eventually shows 400 56 56B4E9
  xdotool type x
  xdotool key Return
  xdotool windowsize "$window" $size
  eventually drawn_at $size
  xdotool key F1 Escape i i End Home
done
quit

follows_dpi() { # DPI FIRST-SIZE LEAST-SIZE
  rm -rf "$XDG_CONFIG_HOME" "$XDG_STATE_HOME"
  xrdb -nocpp <<<"Xft.dpi: $1"
  launch --size 10x10 --start 9,0 --end 9,5 --hide inspector
  succeeds size_is "$2"
  contains "$(xprop -id "$window" WM_NORMAL_HINTS)" "minimum size: ${3/x/ by }"

  # At the least size, the toolbar and the board are where they are at 96 dpi, scaled.
  local width=${3%x*} height=${3#*x}
  xdotool windowsize "$window" "$width" "$height"
  eventually drawn_at "$width" "$height"
  grab now.png
  same "$(pixel now.png 1 $((height * 41 / 600)))" "$(pixel now.png 1 1)"
  click $((width * 298 / 800)) $((height * 214 / 600))
  eventually title_is "(2,3) to (9,5), step 0/7"
  quit
}
follows_dpi 96 1280x800 800x600
follows_dpi 192 2560x1600 1600x1200
follows_dpi 124.8 1664x1040 1040x780
follows_dpi 960 2800x1736 2315x1736 # as large as the screen allows, with room for its frame
follows_dpi nonsense 1280x800 800x600

# Window managers read one property, and xdotool searches the other.
title_has() { xprop -id "$window" "$1" | grep -qF "$2"; }
mkdir locales
[[ -e /usr/share/i18n/locales/zh_CN ]] || missing "the locales package"
localedef -i zh_CN -f UTF-8 locales/zh_CN.UTF-8
localedef -i zh_CN -f GB2312 locales/zh_CN
localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8
for locale in C C.UTF-8 $(ls locales) xx_XX.missing; do
  { LOCPATH=$PWD/locales:/usr/lib/locale LC_ALL=$locale launch --lang zh --speed 0.5; } 2>/dev/null
  eventually title_has _NET_WM_NAME 步
  eventually title_has WM_NAME 步
  eventually eval 'xdotool search --name tilechase | grep -qx "$window"'
  xdotool key Right ctrl+c
  eventually title_has WM_NAME "第 1/"
  eventually clipboard_has "speed = 0.5"
  quit
done
