# `tilechase check` on programs as students write them: typed input, chatter, boards and other forms.
source "$(dirname "$0")/../support/script.sh"
requires cc python3
mkdir temporary
export TMPDIR=$PWD/temporary

says() { # STATUS WORDS FILE
  report=$(exits "$1" tilechase check "$3" 2>&1 | tr '\n' ' ')
  [[ -z ${TILECHASE_SHOW:-} ]] || printf '\n======== %s\n%s\n' "$2" "$report"
  contains "$report" "$2"
}
edited() { sed -E "$2" "$1.c" >mine.c; }
right() { edited "$1" "$2"; says 0 "All 45 lines are right" mine.c; }
wrong() { edited "$1" "$2"; says 1 "$3" mine.c; }

cat >frame <<'C'
#include <stdio.h>
#include <stdlib.h>
int board[20][20], count;
void plot(int x, int y) { printf("(%d, %d)\n", x, y); }
void show(const char *marks) {
  for (int y = 0; y < 20; y++, puts(""))
    for (int x = 0; x < 20; x++) printf("%c ", marks[board[y][x]]);
}
int main(void) {
  int x, y, x1, y1;
  printf("Enter x0 y0 x1 y1: ");
  scanf("%d %d %d %d", &x, &y, &x1, &y1);
  puts("");
  int dx = abs(x1 - x), dy = abs(y1 - y), sx = x < x1 ? 1 : -1, sy = y < y1 ? 1 : -1;
  plot(x, y);
C
cat frame - >book.c <<'C'
  if (dx > dy) {
    int p = 2 * dy - dx;
    while (x != x1) { if (p >= 0) { y += sy; p -= 2 * dx; } x += sx; p += 2 * dy; plot(x, y); }
  } else {
    int p = 2 * dx - dy;
    while (y != y1) { if (p >= 0) { x += sx; p -= 2 * dy; } y += sy; p += 2 * dx; plot(x, y); }
  }
  return 0;
}
C
cat frame - >octants.c <<'C'
  int err = dx - dy;
  while (x != x1 || y != y1) {
    int e2 = 2 * err;
    if (e2 > -dy) { err -= dy; x += sx; }
    if (e2 < dx) { err += dx; y += sy; }
    plot(x, y);
  }
  return 0;
}
C
on_board() { echo "s/printf\(\"\(%d.*;/board[y][x] = 1;/; s/return 0/show(\"$1\"); &/"; }

right book 's/Enter/Lab 3: chase\\n&/'
right book 's/Enter x0 y0 x1 y1/Starting point : Ending point /; /^  (puts|plot)/d; s/\(%d, %d\)/%d %d/'
right book 's/"%d %d %d %d"/"%d,%d %d,%d"/'
right book 's/x0 y0 x1 y1/x0 x1 y0 y1/; s/&y, &x1/\&x1, \&y/'
right octants 's/"\((.*)", x/"Step %d: (\1", count++, x/'
right octants "$(on_board '.*')"
right octants "$(on_board 01)"
right octants "$(on_board '.*'); s/Enter x0 y0 x1 y1/Monster x y: Player x y/; /^  puts/d"
right book 's/Enter x0 y0 x1 y1:/Start (0-19): End (0-19):/; /^  puts/d'
right octants "$(on_board '.*'); s/20/8/g"
right octants "$(on_board 01); s/20\], count/&, n/; s/scanf\(\"/&%d /; s/&x, &y/\&n, &/; s/< 20/< n/"
right octants "$(on_board '.*'); s/x0 y0 x1 y1/row, column (1-20)/; s/&x, &y, &x1, &y1\);/\&y, \&x, \&y1, \&x1); x--, y--, x1--, y1--;/"
wrong octants "$(on_board '.*'); s/board.y..x. = /board[x][y] = /" "printed as y, then x"
wrong octants "$(on_board '.*'); /^  plot/d; /^    plot/d; s/int e2/plot(x, y); &/" "last tile is missing"

# Boards that show both animals, with the marks and the order of questions that students choose.
animals() { echo "$(on_board "$1"); s/show\(\"/board[b][a] = 2; board[y1][x1] = 3; &/; s/int dx/int a = x, b = y; &/"; }
for marks in '.#MP' '-oZ@' '0XMP'; do right book "$(animals "$marks"); s/%c /%c/"; done
right book "$(animals ' +GH'); s/%c /[%c]/"
prey_first='s/x0 y0 x1 y1/the player (x,y), and then the monster/; s/"%d %d %d %d", .*\)/"%d,%d %d,%d", \&x1, \&y1, \&x, \&y)/'
right book "$prey_first"
wrong book "$prey_first; $(animals '.#MP'); s/p = 2 \* dx - dy/p = 2 * dy - dx/" "traded places"
contains "$report" "Change only the start"
halved='s/err = dx - dy/err = (dx > dy ? dx : dy) \/ 2/; s/2 \* err/err/; s/e2 > -dy/e2 > -dx/; s/e2 < dx/e2 < dy/'
wrong octants "$halved; $(on_board '.*'); s/board.y..x. = 1/if (x >= 0 \&\& x < 20 \&\& y >= 0 \&\& y < 20) &/" "and otherwise at −Δy/2"
right octants "$halved; s/dx : dy/dx : -dy/"

# Starts that no book has.
wrong book 's/p = 2 \* (d.) - (d.)/p = \1 - 2 * \2/' "starts at the wrong value"
wrong book 's/p = 2 \* dx - dy/p = dx + dy/' "starts at the wrong value"
contains "$report" "only in the steep branch"
wrong octants 's/err = dx - dy/err = 2 * (dx - dy)/' "err starts at the wrong value"

# The game-book port, and then its advice.
port='s/  plot\(x, y\);$/& dx *= 2; dy *= 2;/; s/([-+]=) 2 \*/\1/g'
wrong book "$port" "starts at 4Δy − 2Δx"
contains "$report" "start at Δy − Δx/2"
right book "$port; s/p = 2 \* (d.) - (d.)/p = \1 - \2 \/ 2/"

wrong book 's/p = 2 \* dx - dy/p = 0/' "p starts at 0"
contains "$report" "only in the steep branch"
contains "$report" "starts at 2Δx − Δy"
wrong book 's/p = 2 \* dy/p = dy/' "p starts at Δy − Δx"
contains "$report" "only in the flat branch"
wrong book 's/p = 2 \* (d.) - (d.)/p = 2 * \2 - \1/' "traded places"
wrong book 's/\(x != x1\) \{/& p = 2 * dy - dx;/; s/\(y != y1\) \{/& p = 2 * dx - dy;/' "set afresh"
wrong book 's/\(x != x1\) \{/& p = 2 * abs(y1 - y) - abs(x1 - x);/
  s/\(y != y1\) \{/& p = 2 * abs(x1 - x) - abs(y1 - y);/' "from the distances that are left"
wrong book 's/abs//g; s/dx > dy/1/; s/x != x1/x < x1/; s/\+= s./++/g' "only for flat lines"
wrong book 's/\{ [xy] \+= s.; p/{ p/' "never steps aside, not even"
wrong book 's/\(x != x1/(dx-- > 2/; s/\(y != y1/(dy-- > 2/; s/p >= 0/0/' "two steps early"
wrong book 's/Enter x0 y0 x1 y1:/Enter start point x >>> Enter end point y >>>/; /^  (puts|plot)/d
  s/abs//g; s/dx > dy/1/; s/x != x1/x < x1/; s/\+= s./++/g' "only for flat lines"
wrong octants 's/if \(e2 </else &/' 'second test of e2 is an "else if"'
wrong octants 's/2 \* err/err/' "e2 is not doubled"
wrong octants 's/e2 < dx/2 * err < dx/' "after the first has changed it"
wrong octants 's/\|\|/\&\&/' "as soon as x or y"
wrong octants 's/e2 > -dy/e2 >= dx - dy/; s/e2 < dx/e2 <= dx - dy/' "every tile that the true line touches"
wrong book 's/int main/void main/; s/return 0;//; s/p = 2 \* d. - d./p = 0/' "p starts at 0"
wrong book "$(on_board '.*'); s/p = 2 \*/p =/" "p starts at Δy − Δx"
wrong book "$(on_board '.*'); s/board.y..x. = 1/if ((x | y) >= 0) &/; s/p = 2 \* d. - d./p = 0/" "p starts at 0"
wrong book "$(on_board '.*'); s/board.y..x. = 1/if ((x | y) >= 0) board[19 - y][x] = 1/; s/p = 2 \* (d.) - d./p = 2 * \1/" "starts at 0"
wrong octants 's/err = dx - dy/err = 0/; s/^void plot[^{]*\{/& if ((x | y) < 0 || x > 19 || y > 19) abort();/' "err starts at 0"

# Fixed ends never pass.
fixed='s/scanf.*/x = 20, y = 2, x1 = 4, y1 = 24;/'
wrong book "$fixed" "is right: 22 steps from (20, 2) to (4, 24)"
contains "$report" "To test the other directions"
wrong book "$fixed; s/p = 2 \* dx - dy/p = 0/" "is wrong"
wrong book "$fixed; s/return 0/plot(0, 0); plot(1, 0); plot(2, 0); &/" "is right: 22 steps"
contains "$report" "was not judged"
tilechase path --format board >board
contains "$(exits 1 tilechase check sh -c 'cat board')" "is right: 22 steps from (20, 2) to (4, 24)"

wrong book 's/int dx/int dx dx/' "cc could not compile mine.c"
contains "$report" "error"
same "$(ls temporary)" ""

# Python that wants all four numbers on one line, and has no loop yet.
echo 'x, y, a, b = map(int, input("Ends? ").split()); print(); print(x, y)' >one.py
says 1 "got 1 of 45" one.py
contains "$report" "prints only the start"
contains "$(PATH=/nowhere exits 1 "$program" check one.py 2>&1)" "needs python3, which is not installed"
