# Boards as people keep them. Each is read, and its map compared with the one that was meant.
source "$(dirname "$0")/../support/script.sh"
requires jq convert iconv
seeds=$tests/fuzz/inputs

map_of() { tilechase path "$@" --format scene 2>/dev/null | sed '1,/^map:/d' | paste -sd/; }
ends_of() { tilechase path "$@" --format scene 2>/dev/null | sed -n 's/^\(start\|end\) = //p' | xargs; }
reads() { same "$(printf -- "$2" | map_of - "${@:3}")" "$1"; }          # MAP TEXT FLAGS...
rejects() { refuses 1 "$1" path - "${@:3}" < <(printf -- "$2"); }       # MESSAGE TEXT FLAGS...

# Text mazes
same "$(map_of "$seeds/maze/ragged")" '#######/#...#.#/#.#..../...##../####...'
same "$(ends_of "$seeds/maze/ragged")" "1,1 6,2"
same "$(ends_of "$seeds/maze/percent" --end 2,2)" "1,1 2,2"
same "$(ends_of "$seeds/maze/spaced")" "1,1 3,1"
same "$(tilechase path "$seeds/maze/percent" 2>&1 >/dev/null)" ""
for text in '.#.\n.#.\n...' '\r\n.%%.  \r\n.%%\r\n\r\n...\r\n\r\n' ' #\n # \n  .' '．＃．\n．＃．\n．．．' \
  '. # .\n. # .\n. . .' '.,#,.\n.,#,.\n.,.,.' '010\n010\n000' '```text\n.#.\n.#.\n...\n```\n'; do
  reads '.#./.#./...' "$text"
done
reads '#.#/.../###' '# #\n   \n###'
same "$(iconv -t UTF-16 "$seeds/maze/ragged" | map_of -)" "$(map_of "$seeds/maze/ragged")"
rejects 'input:2: unknown characters, from tile 1,1 on: "P", "o".' '%%%%%%%%\n%%P.o%%'
rejects '"+", "-", "|". # and %' '+--+\n|  |\n+--+'
rejects '--walls' 'XXXX\nX  X\nXXXX'
rejects '"■", "□"' '■■■\n■□■'
rejects 'U+200B' '###\n#\xE2\x80\x8B#'
rejects 'input:2: both 1,0 and 2,1 mark the start' '#S.#\n#.A#'
rejects 'mark the end' '#EE#\n####'
rejects 'input:2: this line is empty' '# ##\n\n## #'
rejects 'is a tab' '####\n#\t##' --walls '#'
rejects 'input:2: this row has 2 tiles' '010\n01\n000'
reads '####/#..#/####' '+--+\n|Po|\n+--+' --walls '+-|'
reads '#.#/...' 'X#Y\n%% .' --walls 'X, Y'
reads '#.#./.###' ' . .\n.#' --walls '#,space'
reads '#./.#' '⬛️⬜\n⬜⬛' --walls ⬛
reads '.#./##.' '120\n391' --walls 2-9
reads '#../#..' '#EE\n#SS' --walls '#'
reads '.#3' 'map:\n#X3' --walls X
rejects 'or list the walls with --walls' 'map:\n.X.'

# What path prints comes back with its walls and both ends.
for scene in "$tests/data/version-1.scene" "$seeds/maze/ragged"; do
  tilechase path "$scene" --format board >printed
  same "$(map_of printed) $(ends_of printed)" "$(map_of "$scene") $(ends_of "$scene")"
done
succeeds cmp <(tilechase path "$tests/data/worked-example.board" --format board) "$tests/data/worked-example.board"
same "$(tilechase path --size 3x2 --start 1,1 --end 1,1 --format board | ends_of -)" "1,1 1,1"

# Matrices
for text in '0,1,0\n0,0,1' '0;1;0\r\n0;0;1\r\n;;\r\n' '0\t1\t0\n0\t0\t1' '0  1 0\n0 0  1' '0, 1, 0,\n0, 0, 1' \
  '"0","1","0"\n"0","0","1"' '# saved\n0.0e+00 1.0e+00 0\n0 0 1.' 'sep=;\nFALSE;TRUE;0\n0;0;1' '0，1，0\n0，0，1' \
  '[[0,1,0],[0,0,1]]' '[\n  [0, 1, 0],\n  [false, 0, true]\n]' 'map = [[0, 1, 0],  # top\n (0, 0, 1),]' \
  '[[0 1 0]\n [0 0 1]]' 'array([[0., 1., 0.],\n [0., 0., 1.]], dtype=float32)' '[0, 1, 0]\n[0, 0, 1]' \
  'int map[2][3] = {\n {0, 1, 0}, // top\n {0, 0, 1}};' '{"grid": [[0, 1, 0], [0, 0, 1]], "name": "a"}' \
  '```json\n[[0,1,0],[0,0,1]]\n```'; do
  reads '.#./..#' "$text"
  contains "$(printf "$text" | tilechase path - 2>&1 >/dev/null)" "1 is read as a wall and 0 as free"
done
same "$(tilechase path "$seeds/matrix/csv" --walls 1 2>&1 >/dev/null)" ""
contains "$(tilechase path "$seeds/matrix/csv" --lang zh 2>&1 >/dev/null)" "1 被当作墙"
same "$(tilechase path "$seeds/matrix/csv" --method astar --format json 2>/dev/null | jq -r .outcome)" caught
reads '#.#/##.' '0,1,0\n0,0,1' --walls 0
reads '#.#/.#.' '-1,3,12\n13,4,0.5' --walls '-1, 4-12'
rejects 'input:2: unknown numbers, from tile 1,1 on: 7, 0.5. 1 is a wall' '0,1,0\n0,7,0.5\n7,0,0'
rejects 'input:2: row 1 has 2 numbers, and the rows before it have 3' '0,1,0\n0,1'
rejects 'row 1 has 1 numbers' '[[0,1],[0]]'
rejects 'tile 1,0 is empty' '0,,0\n0,1,0'
rejects 'tile 1,0 is empty' '[[0,,0]]'
rejects ': "###" is not a number' 'level = [\n"###",\n"#.#"]'
contains "$(printf '#.5#\n#..#' | tilechase path - --walls '#' 2>&1)" "costs only under map:"
contains "$(printf '#..#\n#..#' | tilechase path - --walls X 2>&1)" "nothing in it matches --walls"
rejects '"#N/A" is not a number' '#N/A,1,0\n0,1,0\n0,0,0'
rejects '"1,0" is not a number' '0;1,0\n0;0'
rejects 'input:1: "Level 1" is not a number' 'Level 1,,\n0,1,0\n0,0,0'
rejects 'number the columns' '0,1,2,3\n0,1,0,0' --walls 1
rejects '"..." is not a number' '[[0 1 ... 0]\n [0 0 ... 0]]'
for text in '[0,1,0,0]' '[[[0,0,0],[1,1,1]]]' '[[0,1],0,1]' '[[]]'; do rejects "a list of rows" "$text"; done
rejects 'before the last list is closed' '[[0,1],[0,0]'
rejects 'did not expect "start = (0, 0)"' 'maze = [[0,1],[0,0]]\nstart = (0, 0)'
rejects 'just one matrix' "$(tilechase path --format json)"

# Tiled. A turned tile has bits set at the top, and its CSV counts from 0 where its JSON does from 1.
same "$(map_of "$seeds/json/tiled")" '.#./...'
same "$(map_of "$seeds/json/layers" --walls 1)" '.#.'
reads '.#./.#.' '-1,0,-1\n-1,-2147483648,3' --walls 0
rejects "In Tiled's CSV, -1 is no tile" '-1,0\n-1,-1'
refuses 1 '"ground" and "walls"; list the numbers' path "$seeds/json/layers"
while IFS='|' read -r change message; do
  refuses 1 "$message" path - < <(jq "$change" "$seeds/json/tiled")
done <<'CASES'
.layers[0].data = "AAAA"|set the tile layer format to CSV
.layers[0].data += [0]|has 7 tiles, and the map is 3x2
.layers[0].data[4] = null|tile 1,1 is not a number
.layers = []|no layer of tiles
.infinite = true|infinite
.orientation = "hexagonal"|hexagonal
.width = 4097|from 1 to 4096
CASES
rejects 'cut short or damaged at line 2' '{"layers":\n['
rejects 'export it from Tiled as CSV or JSON' '<map version="1.8"/>'

# Pictures, in each way that a PNG can hold black and white
for kind in "-define png:bit-depth=1 png:" "-interlace PNG png8:" png24: png32: png48: "+level 10%,90% png:"; do
  convert "$seeds/png/black-and-white" $kind"maze.png"
  same "$(map_of maze.png --walls dark) $(map_of maze.png --walls light)" '.#../.#.#/.... #.##/#.#./####'
done
refuses 1 "add --walls dark or --walls light" path maze.png
refuses 1 "pixel 0,0 is transparent" path "$seeds/png/transparent" --walls dark
convert "$seeds/png/black-and-white" -fill red -draw 'point 2,1' png24:red.png
refuses 1 "pixel 2,1 is #ff0000" path red.png --walls dark

# Moving AI and MAPF
reads '..#./..##' 'type octile\nheight 2\nwidth 4\nmap\n.E@S\nEEWT'
reads '..#./...#' 'type octile\nheight 2\nwidth 4\nmap\n.E@S\nX.WT' --walls @T
rejects '"X"; . G S E are free and @ O T W are walls, or list the walls with --walls' \
  'type octile\nheight 1\nwidth 2\nmap\n.X'

# --walls is never ignored.
refuses 2 "no file was given" path --walls '#'
refuses 2 "has no map in it" path - --walls '#' <<<"seed = 2"
refuses 2 "does not apply" path "$tests/data/version-1.png" --walls dark
refuses 2 "dark or light" path maze.png --walls 1
refuses 2 "is for a picture" path "$seeds/maze/ragged" --walls dark
refuses 2 "not a list of whole numbers" path "$seeds/matrix/csv" --walls '#'

# A scene with a slip in it is not taken for a board.
rejects 'Did you mean start?' 'strat = (1, 2)'
rejects 'a map seems to start here' '.#.\n...\nstart = 0,0'
same "$(tilechase path - --format scene <<<'caption = [[0, 1]]' | grep ^caption)" 'caption = [[0, 1]]'
