# Holds the chases and draw lists of a spread of scenes to the checksums in data/pinned.txt. An SVG
# is its draw list, command for command. After a deliberate change, run with TILECHASE_REPIN=1.
source "$(dirname "$0")/../support/script.sh"
requires fc-match
[[ $(fc-match -f '%{family[0]}' 'DejaVu Sans'),$(fc-match -f '%{family[0]}' 'WenQuanYi Micro Hei') == \
  "DejaVu Sans,WenQuanYi Micro Hei" ]] || missing "DejaVu Sans and WenQuanYi Micro Hei, since other fonts lay out otherwise"

# Rooms with doors, and a top right corner that is walled off.
awk 'BEGIN { print "start = 1,1\nend = 57,37\nmap:"
  for (r = 0; r < 40; r++) { for (c = 0; c < 60; c++) {
    wall = (c % 9 == 8 && (r + c) % 7 > 1) || (r % 8 == 7 && (c + 2 * r) % 9 > 1)
    printf "%s", wall || (c == 57 && r < 3) || (r == 2 && c > 57) ? "#" : "." }; print "" } }' >rooms.scene
printf '%s\n' "start = 0,1" "end = 8,2" map: ..234.... ..397.... ..254.#.. ......#.. >costs.scene

checksum() { cksum | cut -d' ' -f1; }
# The checksums are of the first release's JSON, which had neither of these.
as_released() { sed -z 's/, "cost": [0-9.]*//; s/,\n "pack": \[\]//'; }
set -f
while read -r chase picture flags; do
  rule=(--replan moved) # as a scene saved by a release says
  [[ $flags != *replan* ]] || rule=()
  now=$(for format in table csv json; do tilechase path $flags "${rule[@]}" --format $format; done | as_released | checksum)
  succeeds tilechase render $flags "${rule[@]}" -o pinned.svg
  now+=" $(without_ids <pinned.svg | checksum) $flags"
  echo "$now" >>repinned.txt
  [[ ${TILECHASE_REPIN:-} ]] || same "$now" "$chase $picture $flags"
done <"$tests/data/pinned.txt"
[[ -z ${TILECHASE_REPIN:-} ]] || cp repinned.txt "$tests/data/pinned.txt"
