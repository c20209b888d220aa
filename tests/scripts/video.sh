# An MP4 as ffprobe and a decoder see it, and what is left when making one fails.
source "$(dirname "$0")/../support/script.sh"
requires ffmpeg ffprobe convert setsid

probe() { echo $(ffprobe -v error -show_entries "$2" -of default=nw=1:nk=1 "file:$1"); }
decode() { ffmpeg -v error -y -i "file:$1" -vf "select=eq(n\,$2)" -sws_flags accurate_rnd+full_chroma_int -frames:v 1 "$3"; }
# The most that any channel differs by, out of 255, once both pictures are softened.
distance() {
  convert \( "$1" -blur 0x3 \) \( "$2" -blur 0x3 \) -compose difference -composite \
    -separate -evaluate-sequence max -format '%[fx:round(255 * maxima)]' info:
}

small=(--size 9x5 --start 0,0 --end 8,3 --tile 31 --hide legend --speed 4 --fps 10)
same "$(tilechase render "${small[@]}" -o chase.mp4 2>&1)" ""
same "$(probe chase.mp4 stream=codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries,r_frame_rate)" \
  "h264 yuv420p tv bt709 iec61966-2-1 bt709 10/1"
# Eight steps take 2 s, between the pauses of 0.8 s and 1.6 s.
same "$(probe chase.mp4 stream=nb_frames:format=duration)" "44 4.400000"
same "$(grep -aoE 'moov|mdat' chase.mp4 | head -n 1)" moov
for moment in 0:0 7:0 17:4 43:8; do
  decode chase.mp4 "${moment%:*}" decoded.png
  tilechase render "${small[@]}" --step "${moment#*:}" -o still.png
  same "$(identify -format %wx%h decoded.png)" "$(identify -format %wx%h still.png)"
  at_most "$(distance decoded.png still.png)" 9
done
# In flat colours, a wrong matrix or range would show as 8 or more.
flat=(--size 2x1 --tile 200 --hide animals,line,legend,coords --fps 1)
tilechase render "${flat[@]}" -o flat.mp4
decode flat.mp4 2 decoded.png
tilechase render "${flat[@]}" -o still.png
at_most "$(distance decoded.png still.png)" 4
refuses 1 "chase.mp4: a video carries no scene" path chase.mp4

# H.264 takes only even sides, whatever the scene asks for.
for odd in "--width 301" "--scale 1.01" "--tile 33 --hide legend"; do
  succeeds tilechase render --size 2x1 --speed 50 --fps 2 $odd -o even.mp4
  rm -rf steps
  tilechase render --size 2x1 $odd --frames steps
  same "$(identify -format '%[fx:w % 2 + h % 2]' steps/*)" 00
done
succeeds ffmpeg -v error -i steps/step-%03d.png -pix_fmt yuv420p steps.mp4

posix_only

mkdir -- -i concat:a pipe:1
for name in -y.mp4 a:b.MP4 -i/a.mp4 concat:a/b.mp4 pipe:1/a.mp4 '%d $(x) "狐".mp4'; do
  succeeds tilechase render --size 1x1 --fps 1 --output="$name"
  same "$(probe "$name" stream=nb_frames)" 3
done
refuses 2 "H.264 holds about 35 million" render --size 260x260 --tile 24 --speed 999 -o large.mp4

mkdir out stand-in
echo old >out/a.mp4
untouched() { same "$(ls -A out) $(<out/a.mp4)" "a.mp4 old"; }
without() { exits 1 env PATH="$PWD/stand-in" "$program" render "${small[@]}" -o out/a.mp4 "$@" 2>&1; }
stand_in() { printf '#!/bin/bash\nPATH=%q\nout=${*: -1}\n%s\n' "$PATH" "$1" >stand-in/ffmpeg && chmod +x stand-in/ffmpeg; }
fails_with() {
  contains "$(without)" "$1"
  untouched
}

fails_with "needs ffmpeg, which is not installed"
contains "$(without --lang zh)" "需要 ffmpeg"
stand_in 'echo "Unknown encoder" >&2; exit 1'
fails_with "ffmpeg could not write out/a.mp4: Unknown encoder"
stand_in 'echo part >"${out#file:}"; cat >/dev/null; exit 1'
fails_with "gave no reason"
stand_in 'echo part >"${out#file:}"'
fails_with "gave no reason"
stand_in 'cat >/dev/null'
fails_with "gave no reason"
stand_in 'kill -KILL $$'
fails_with "ended by a signal"
# The real one, with writes that fail part-way as on a full disk.
stand_in 'trap "" XFSZ; ulimit -f 4; exec ffmpeg "$@"'
fails_with "File too large"

# A signal ends even an ffmpeg that hangs, whether or not that has taken its frames.
for hang in "" "cat >/dev/null;"; do
  rm -f hanging
  stand_in "$hang echo \$\$ >hanging; exec sleep 600"
  PATH=$PWD/stand-in "$program" render "${small[@]}" -o out/a.mp4 &
  eventually test -s hanging
  kill -TERM $!
  exits 143 wait $!
  succeeds test ! -e "/proc/$(<hanging)"
  untouched
done

# Whoever starts tilechase may have ignored SIGCHLD, or a hangup as nohup does.
succeeds env --ignore-signal=CHLD "$program" render "${small[@]}" -o unwatched.mp4
succeeds cmp unwatched.mp4 chase.mp4
stand_in 'kill -HUP -$PPID; exec ffmpeg "$@"'
succeeds setsid -w env --ignore-signal=HUP PATH="$PWD/stand-in" "$program" render "${small[@]}" -o nohup.mp4

# A file with a second name is written into, not replaced.
ln out/a.mp4 twin.mp4
succeeds tilechase render "${small[@]}" -o out/a.mp4
succeeds cmp twin.mp4 chase.mp4
