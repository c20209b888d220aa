# The code and the numbers in docs/algorithm.md are the program's.
source "$(dirname "$0")/../support/script.sh"
requires cc
docs=$tests/../docs
page=$(<"$docs/algorithm.md")

listing() { awk -v wanted="$1" '/^```/ { inside = /^```c$/ && ++seen == wanted; next } inside' <<<"$page"; }
tiles() { tilechase path "$@" --format csv | awk -F, 'NR > 1 { print $2, $3 }'; }

same "$(listing 2)" "$(tilechase code | sed -n '/^#include <stdio/,/^}/p')"

# The loop for one direction, made to print its tiles.
cat >loop.c <<END
#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
int x = 1, y = 2, x1 = atoi(argv[1]), y1 = atoi(argv[2]);
$(listing 1 | sed '$d')
printf("%d %d\n", x, y); } }
END
succeeds cc loop.c -o loop
for end in 8,4 5,3 6,2 4,5; do
  same "$(./loop ${end/,/ })" "$(tiles --start 1,2 --end $end | tail -n +2)"
done

# The table of the three forms, which are columns 4, 6 and 8 of the program's.
plain=$(sed 's/\*\*//g; s/−/-/g' <<<"$page")
for form in d:4 e:6 e′:8; do
  contains "$plain" "| ${form%:*} |$(tilechase path --start 0,0 --end 7,2 |
    awk -v column="${form#*:}" '$1 ~ /^[1-7]$/ { printf " %s |", $column }')"
done

middle() { tiles --tie "$1" --start "$2" --end "$3" | sed -n '3s/ /, /p'; }
for tie in step stay symmetric; do
  contains "$(grep "^| \`$tie\`" <<<"$page")" \
    "| through ($(middle $tie 0,0 4,1)) | through ($(middle $tie 4,1 0,0)) |"
done

for picture in $(grep -o 'images/[^)]*' <<<"$page"); do succeeds test -s "$docs/$picture"; done
