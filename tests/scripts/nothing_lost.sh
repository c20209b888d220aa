source "$(dirname "$0")/../support/script.sh"

mkdir out
for ending in png svg gif; do echo old >out/a.$ending; done
untouched() {
  same "$(echo $(ls -A out)) $(echo $(cat out/*))" "a.gif a.png a.svg old old old"
}

# A limit on file size fails a write part-way, as a full disk does.
for output in "-o out/a.png" "-o out/a.svg" "-o out/a.gif" "--frames out/steps"; do
  said=$(ulimit -f 4 && tilechase render $output 2>&1)
  same $? 1
  contains "$said" "File too large"
  untouched
done

has_draft() { [[ $(find out -name '*.part') ]]; }
set -m # or a background job would ignore Ctrl+C
for output in "-o out/a.gif --speed 15" "--frames out/steps"; do
  "$program" render --size 4000x900 $output &
  eventually has_draft
  kill -INT $!
  wait $!
  same $? 130
  untouched
done
set +m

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
mkfifo pipe.png
refuses 1 "not a regular file" render -o pipe.png
