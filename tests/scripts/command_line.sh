source "$(dirname "$0")/../support/script.sh"
requires jq convert

succeeds cmp <(tilechase path --format board) "$tests/data/worked-example.board"
contains "$(tilechase path | tr -s ' ')" "12 11,14 diagonal 8/11 -3/11 5/22 -17/22 10 -34 3/11 8/11"
contains "$(tilechase path)" "caught after 22 steps, walked 28.63, at most 0.37 off the line"
same "$(tilechase path --format csv | sed -n '1,2p;14p')" "step,col,row,prey_col,prey_row,d,e,e_int,dy1,dy2
0,20,2,4,24,,,,,
12,11,14,4,24,0.7272727273,0.2272727273,10,0.2727272727,0.7272727273"
same "$(tilechase path --start=0,0 --end '(10, 3)' --format json | jq -c '[.outcome, [.path[][1]]]')" \
  '["caught",[0,0,1,1,1,2,2,2,2,3,3]]'
same "$(tilechase path --start 3,2 --end 3,2 --format json | jq -c .)" \
  '{"outcome":"caught","steps":0,"walked":0,"deviation":0,"cost":0,"path":[[3,2]],"prey":[[3,2]],"pack":[]}'
same "$(tilechase path --size 3×2 --format board)" $'☆■■\n■□★'
same "$(tilechase path --size 3x2 --y-axis up --format board)" $'■□★\n☆■■'

# Help fits a screen, with a row left for the prompt, and leads to every command's.
at_most "$(tilechase --help | wc -l)" 23
contains "$(tilechase --help)" "tilechase window --help"
commands=(window path render web lessons code check scen)
for command in "" "${commands[@]}"; do at_most "$(tilechase $command --help | wc -L)" 80; done
flags_of() { tilechase "$1" --help | sed -nE 's/^  (-., )?(--[a-z0-9-]+).*/\2/p' | sort; }
others() { comm -23 <(flags_of "$1") <(flags_of "$2") | xargs; }
same "$(flags_of web | xargs)" "--help --version"
same "$(others lessons web), $(others code web), $(others check web)" "--lang, --in --loop --output --starter, --lang"
same "$(others scen web)" "--corners --method --walls --ways"
same "$(others window path), $(others path render), $(others render path)" \
  "--out-dir, --format, --frames --output"
keys=$(grep -oP '^    \[KEY_\w+\] = \{"\K[a-z0-9-]+' "$tests/../src/scene/keys.c" | sed 's/^/--/' | sort)
same "$(comm -12 <(echo "$keys") <(flags_of path))" "$keys"

# A command refuses just the flags that its help omits. --version stops it after that check.
for flag in $({ flags_of window; flags_of path; flags_of render; flags_of code; } | sort -u); do
  [[ $flag != --help && $flag != --version ]] || continue
  given=$flag=en
  [[ $flag != --starter ]] || given=$flag
  for command in "${commands[@]}"; do
    if [[ " $(flags_of "$command" | xargs) " == *" $flag "* ]]
    then succeeds tilechase "$command" "$given" --version >/dev/null
    else refuses 2 "tilechase: $flag " "$command" "$given" --version; fi
  done
done
refuses 2 "--method does not apply to lessons; tilechase lessons --help" lessons --method basic
refuses 2 "--output belongs to: tilechase render" -o a.png
refuses 2 "tilechase path --help lists them" path --zzzzzzzz
under_wine || refuses 1 "tilechase render" window
echo "bad = 1" >window
refuses 1 "window:1: " window
contains "$(tilechase window --help)" "--out-dir"
rm window
contains "$(tilechase --version)" "tilechase 1."

refuses 2 "Did you mean --method?" path --methd basic
refuses 2 "Did you mean bresenham?" path --method bresenam
refuses 2 "Did you mean json?" path --format jsno
refuses 2 "Did you mean render?" rendr
refuses 2 "--start: 30,2 is off the 30x30 board" path --start 30,2
refuses 2 "from 1 to 4096" path --size 4097x1
refuses 2 "--end needs a value" path --end
refuses 2 "0 to 22" render --step 23 -o a.png
refuses 2 "--step: 23 is past the end" --step 23
refuses 0 "standard input:1: step: 23 is past the end" path - <<<"step = 23"
same "$(tilechase path - --format scene <<<"step = 23" 2>/dev/null | grep ^step)" "step = last"
refuses 2 "16,384" render --tile 600 -o a.png
refuses 2 "must end in" render -o a.bmp
under_wine || refuses 1 "tilechase render"
refuses 1 "missing/a.png: No such file" render -o missing/a.png
refuses 1 "not a usable TrueType" render --font "$tests/data/worked-example.board" -o a.png
echo '<fontconfig/>' >empty.conf
under_wine || FONTCONFIG_FILE=$PWD/empty.conf refuses 1 "fonts-dejavu-core" render -o a.png
FONTCONFIG_FILE=$PWD/empty.conf succeeds tilechase path >/dev/null
contains "$(exits 1 tilechase path 2>&1 >/dev/full)" "No space left on device"
same "$(ls -A)" empty.conf

succeeds tilechase render -o 1.png
succeeds tilechase render --scale 2 -o 2.png
same "$(identify -format '%w %h %[opaque]' 2.png)" \
  "$(identify -format '%[fx:2*w] %[fx:2*h] %[opaque]' 1.png)"
succeeds tilechase render --size 4096x4096 --end 4095,4000 -o large.png
at_most "$(identify -format '%[fx:max(w,h)]' large.png)" 2048
succeeds tilechase render --size 1x1 -o tiny.png
