# Includes run one way, as docs/architecture.md says, and no files include each other in a circle.
source "$(dirname "$0")/../support/script.sh"
cd "$tests/../src" || exit

declare -A may_use=(
  [path]=""
  [base]=""
  [scene]="base"
  [simulation]="base scene"
  [draw]="base"
  [view]="base scene simulation draw"
  [ui]="base draw"
  [lesson]="base scene simulation draw view ui"
  [app]="base scene simulation draw view ui lesson"
  [render]="base draw cairo SDL_ttf fontconfig fribidi"
  [export]="base scene simulation draw view render png gif_lib expat jansson"
  [window]="base scene simulation draw view ui lesson app render export SDL"
  [cli]="base scene simulation draw view lesson render export window"
  [manual]="cli"
)
watched="$(echo */ | tr -d / | tr ' ' '|')|cairo|SDL|SDL_ttf|fontconfig|fribidi|png|gif_lib|expat|jansson|\.\."
for folder in */; do
  folder=${folder%/}
  used=$(grep -ohP "^#include [<\"]\K($watched)(?=/|\.h>)" "$folder"/*.[ch] | sort -u)
  for other in $used; do
    contains " $folder ${may_use[$folder]} " " $other "
  done
done

# A source and its header count as one, and tsort refuses a circle.
includes() {
  grep -oP '^#include "\K[^"]+' */*.[ch] |
    sed -E 's/\.[ch](:|$)/ /g; s#^([a-z]+/)(\S+) ([^/]+)$#\1\2 \1\3#'
}
succeeds tsort <(includes) >/dev/null
