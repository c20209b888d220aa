# Files pass between the two systems whole, under the names that Windows users give them.
source "$(dirname "$0")/../support/script.sh"
requires gifsicle convert pdftotext rsvg-convert
native() { "$TILECHASE_NATIVE" "$@"; }

# Every method takes the same steps, and prints them in the same bytes.
for method in basic bresenham float intercept astar jps hunt field surround; do
  chase=(--lesson hunt --prey evade --max-steps 60 --method $method)
  for format in csv json; do
    succeeds cmp <(tilechase path "${chase[@]}" --format $format) <(native path "${chase[@]}" --format $format)
  done
done

# Written as text, a picture gains a \r before each \n and is silently corrupt.
flags=(--size 9x5 --start 0,0 --end 8,3 --caption '狐狸 Δ' --speed 20)
steps=$(native path "${flags[@]}" --format csv)
for ending in png gif svg pdf html; do
  succeeds tilechase render "${flags[@]}" -o windows.$ending
  native render "${flags[@]}" -o linux.$ending
  same "$(native path windows.$ending --format csv)" "$steps"
  same "$(tilechase path linux.$ending --format csv)" "$steps"
  same "$(tilechase path - --format csv <linux.$ending)" "$steps"
done
same "$(gifsicle --info windows.gif 2>&1 | grep -c 'image #')" "$(gifsicle --info linux.gif | grep -c 'image #')"
same "$(gifsicle windows.gif 2>&1 >/dev/null)" ""
at_most "$(convert windows.png linux.png -compose difference -composite -format '%[fx:255 * mean]' info:)" 0.1
contains "$(pdftotext windows.pdf -)" 狐狸
succeeds cmp <(without_ids <windows.svg) <(without_ids <linux.svg)
head -c 900 linux.png >cut.png
refuses 1 "cut.png" path cut.png

# Saving over a file replaces it, unless a viewer has it open.
succeeds tilechase render --size 3x3 -o windows.png
contains "$(native path windows.png --format scene)" "size = 3x3"
wine probe.exe hold windows.png >held &
eventually test -s held
refuses 1 "in use by another program" render --size 4x4 -o windows.png
kill $!
contains "$(native path windows.png --format scene)" "size = 3x3"
ln linux.svg twin.svg
succeeds tilechase render --size 5x5 -o linux.svg
contains "$(native path twin.svg --format scene)" "size = 5x5"
convert -size 5x4 xc:white maze.png
refuses 1 "is the input" render maze.png --walls dark -o MAZE.PNG
refuses 1 "leave out < >" render -o 'why?.png'
refuses 1 "names such as CON" render -o con.png
mkdir folder
refuses 1 "Is a directory" path folder
same "$(find . -name '*.part')" ""

# Backslashes, spaces and Chinese, on the command line and in a scene.
mkdir -p '我的 图/look'
printf 'predator-name = Guard\r\n' >'我的 图/look/a.style'
printf '\xef\xbb\xbfsize = 6x6\r\nstyle = look\\a.style\r\n' >'我的 图/追 逐.scene'
for folder in '我的 图' "Z:${PWD//\//\\}\\我的 图"; do
  succeeds tilechase render "$folder\\追 逐.scene" -o "$folder\\look\\..\\一.svg"
  contains "$(native path '我的 图/一.svg' --format scene)" "predator-name = Guard"
  succeeds rm '我的 图/一.svg'
done
contains "$(tilechase path --style '.\我的 图\look\a.style' --format scene)" "style = 我的 图/look/a.style"
succeeds tilechase render --size 2x1 --frames '我的 图\new\steps'
succeeds test -s '我的 图/new/steps/step-001.png'

succeeds tilechase render --size 2x1 --fps 1 -o '我的 图\-a %d.mp4'
contains "$(ffprobe 'file:我的 图/-a %d.mp4' 2>&1)" h264
WINEPATH= refuses 1 "winget install ffmpeg" render --size 2x1 -o a.mp4

# A family other than the usual one is found by fontconfig.
same "$(tilechase render --font 'DejaVu Serif' -o serif.svg 2>&1)" ""
contains "$(<serif.svg)" "font-family=\"'DejaVu Serif'"
