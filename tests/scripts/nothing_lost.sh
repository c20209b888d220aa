source "$(dirname "$0")/../support/script.sh"
requires prlimit convert

mkdir out
for ending in png svg gif; do echo old >out/a.$ending; done
untouched() {
  same "$(echo $(ls -A out)) $(echo $(cat out/*))" "a.gif a.png a.svg old old old"
}

# A limit on file size fails a write part-way, as a full disk does.
for output in "-o out/a.png" "-o out/a.svg" "-o out/a.gif" "--frames out/steps"; do
  contains "$(exits 1 prlimit --fsize=4096 "$program" render $output 2>&1)" "File too large"
  untouched
done

long="--size 4000x900 --end 3999,800" # or a quick machine finishes before it is stopped
has_draft() { [[ $(find out -name '*.part') ]]; }
set -m # or a background job would ignore Ctrl+C
for output in "-o out/a.gif --speed 15" "--frames out/steps"; do
  "$program" render $long $output &
  eventually has_draft
  kill -INT $!
  exits 130 wait $!
  untouched
done
set +m

# A killed recording cannot clean up, so the next write to its folder does. A live one is left alone.
for output in "-o out/a.gif --speed 15" "--frames out"; do
  "$program" render $long $output &
  eventually has_draft
  kill -STOP $!
  tilechase render -o out/b.svg
  succeeds has_draft
  kill -KILL $!
  exits 137 wait $! 2>/dev/null
  tilechase render -o out/b.svg
  rm out/b.svg
  untouched
done

if ((EUID != 0)); then
  chmod a-w out
  refuses 1 "Permission denied" render -o out/a.png
  chmod u+w out
  untouched
fi

ln -s out/a.png link.png
succeeds tilechase render -o link.png
succeeds test -L link.png
contains "$(tilechase path out/a.png)" "caught"

# Links are written through, even to a file that is not there yet.
mkdir links
ln -s ../out/new.svg links/last.svg
ln -s last.svg links/middle.svg
ln -s "$PWD/links/middle.svg" first.svg
succeeds tilechase render -o first.svg
succeeds test -L first.svg -a -L links/middle.svg -a -L links/last.svg -a -s out/new.svg
ln -s loop.svg loop.svg
refuses 1 "Too many levels" render -o loop.svg
ln -s no/folder.svg lost.svg
refuses 1 "no/folder.svg: No such file" render -o lost.svg
succeeds test -L loop.svg -a -L lost.svg

seq 100000 >one.svg
ln one.svg two.svg
succeeds tilechase render -o one.svg
succeeds test one.svg -ef two.svg
succeeds cmp two.svg out/new.svg

chmod 640 out/a.svg
((EUID != 0)) || chown 1234:4321 out/a.svg
before=$(stat -c '%u:%g %a' out/a.svg)
succeeds tilechase render -o out/a.svg
same "$(stat -c '%u:%g %a' out/a.svg)" "$before"
same "$(find . -name '*.part')" ""

mkfifo pipe.png
refuses 1 "not a regular file" render -o pipe.png

# An input that tilechase did not write is never the output, by whatever way it comes in.
mkdir steps
convert -size 5x4 xc:white -fill black -draw 'line 2,0 2,2' maze.png
cp maze.png original.png
ln -s maze.png soft.png
ln maze.png hard.png
ln -s ../maze.png steps/step-001.png
dark=(--walls dark --start 0,0 --end 4,0)
for output in "-o maze.png" "-o ./soft.png" "-o hard.png" "--frames steps"; do
  refuses 1 "is the input" render maze.png "${dark[@]}" $output
  refuses 1 "is the input" render - "${dark[@]}" $output <maze.png
  cat maze.png | refuses 1 "is the input" render - "${dark[@]}" $output
done
refuses 1 "is the input" render <(cat maze.png) "${dark[@]}" -o maze.png
succeeds cmp maze.png original.png
same "$(ls -A steps)" step-001.png
echo "start = 1,1" >scene.svg
refuses 1 "is the input" render scene.svg -o scene.svg
{ echo "<p>My post" && cat first.svg; } >post.svg
refuses 1 "is the input" render post.svg -o post.svg

# A copy is not the input, and tilechase's own pictures can be drawn again in place.
succeeds tilechase render maze.png "${dark[@]}" -o original.png
convert -size 5x4 xc:white other.png
cat maze.png | succeeds tilechase render - "${dark[@]}" -o other.png
for own in own.png own.svg own.gif; do
  tilechase render --size 3x3 -o $own
  succeeds tilechase render $own --theme print -o $own
  cat $own | succeeds tilechase render - -o $own
  contains "$(tilechase path $own --format scene)" "theme = print"
done
