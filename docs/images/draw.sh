# draw.sh PROGRAM: every picture in the manual. Run it through ./dev docs.
images=$(cd "$(dirname "$0")" && pwd)
source "$images/../../tests/support/script.sh"
figure() { succeeds tilechase render "${@:2}" -o "$images/$1"; }

# The Windows program's icon.
rsvg-convert -w 128 -h 128 "$images/../../assets/tilechase.svg" -o icon.png
convert icon.png -strip -define icon:auto-resize=128,48,32,24,16 "$images/../../assets/windows/tilechase.ico"

figure chase.gif --size 14x17 --start 11,1 --end 2,15 --compare basic --tile 33 --speed 2 --show inspector
figure pincer.gif - --method surround --start 4,0 --pack '3,0 2,0' --end 8,0 --prey evade --prey-pace 1 \
  --tile 40 --speed 4 --hide coords,line,legend <<'END'
map:
..............
..###.######..
..###.######..
..###....###..
..######.###..
..............
END

# docs/algorithm.md. Its first five pictures follow one line.
diagram() { figure "$1.svg" "${@:2}" --theme light; }
line=(--size 8x3 --start 0,0 --end 7,2 --tile 76)
diagram basic "${line[@]}" --method basic --compare bresenham --step 4 --show deltas
diagram nearer "${line[@]}" --step 1 --show candidates --hide plan,legend
diagram error-d "${line[@]}" --step 6 --form d --show values --hide legend
diagram d-to-e "${line[@]}" --step 6 --form e --show values --hide legend
diagram integers "${line[@]}" --step 6 --show values,deltas --hide legend
diagram directions --size 5x6 --start 3,5 --end 1,0 --tile 66 --step 3 --show values,deltas --hide legend
diagram ties --size 5x2 --start 0,0 --end 4,1 --tile 96 --step 1 --show candidates --hide plan,legend
diagram floats --lesson floats --size 7x2 --tile 90 --step 3 --show values
diagram wall --lesson wall --compare none --tile 44
diagram search - --start 1,1 --end 5,2 --method astar --tile 80 --expanded 4 <<'END'
map:
.......
...#...
...#...
...#...
.......
END
diagram hunt --lesson hunt --tile 27 --hide line,plan,animals
diagram pack --lesson pack --step 0 --hide plan,legend
diagram replan --size 11x4 --start 0,0 --end 10,3 --replan always --tile 58 --show values --hide line,animals
diagram intercept --lesson intercept --size 16x12 --tile 34 --step 7 --hide legend

# Each picture in docs/figures.md is drawn from the block of scene lines under it.
mkdir -p "$images/gallery"
awk -F '[/)]' '/^!\[.*images\/gallery/ { name = $(NF - 1) }
  /^```$/ { inside = 0 } inside { print > (name ".scene") } /^```ini/ { inside = 1 }' "$images/../figures.md"
cp "$images/../chess.style" .
for scene in *.scene; do figure "gallery/${scene%.scene}" "$scene"; done

source "$tests/support/desktop.sh"
launch --step 12 --compare basic --lang en
xdotool key shift+s
eventually test -s tilechase-001.png
mv tilechase-001.png "$images/window.png"
quit

launch narrated.gif.scene --lang en
xdotool windowsize --sync "$window" 1120 640 key j j shift+s
eventually test -s tilechase-001.png
mv tilechase-001.png "$images/figure.png"
quit

tilechase code | sed -E 's/error = -d[xy]/error = 0/' >chase.c
launch try --lang en chase.c
xdotool windowsize --sync "$window" 1120 780
sleep 10 # for the 45 runs
xdotool key shift+s
eventually test -s tilechase-001.png
mv tilechase-001.png "$images/try.png"
quit

mkdir -p "$XDG_STATE_HOME/tilechase"
echo "at nearer 2" >"$XDG_STATE_HOME/tilechase/progress"
launch --lang en
xdotool windowsize --sync "$window" 1120 640 key n Right Return shift+s
eventually test -s tilechase-001.png
mv tilechase-001.png "$images/course.png"
quit
