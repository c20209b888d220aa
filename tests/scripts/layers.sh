# Includes run one way, as docs/architecture.md says, and no files include each other in a circle.
source "$(dirname "$0")/../support/script.sh"
cd "$tests/../src" || exit

figures="base scene simulation draw view"
declare -A may_use=(
  [path]=""
  [base]=""
  [os]="base glib SDL X11 xkbcommon png"
  [scene]="base"
  [formats]="base scene"
  [formats/native]="base scene formats png gif_lib expat jansson glib"
  [simulation]="base scene"
  [check]="base scene formats"
  [runner]="base scene formats check os"
  [draw]="base"
  [view]="base scene formats simulation draw"
  [ui]="base draw"
  [course]="$figures formats ui"
  [app]="$figures formats check ui course"
  [render]="base os draw cairo SDL_ttf fontconfig fribidi"
  [export]="$figures os formats render png gif_lib"
  [terminal]="$figures os formats check"
  [window]="$figures os formats check runner ui course app render export SDL"
  [web]="$figures formats ui course app"
  [cli]="$figures os formats check runner course render export terminal window"
)
libraries='glib|gio|cairo|SDL|SDL_ttf|X11|xkbcommon|fontconfig|fribidi|png|gif_lib|expat|jansson'
watched="$(echo */ | tr -d / | tr ' ' '|')|$libraries|\.\."
files=$(find . -name '*.[ch]' -printf '%P\n')
for file in $files; do
  folder=${file%%/*}
  [[ $file != formats/native/* ]] || folder=formats/native
  for used in $(matches -oP "^#include [<\"]\K($watched)(?=/|\.h>)" "$file"); do
    contains "$file may use: $folder ${may_use[$folder]} " " $used "
  done
done

# A source and its header count as one, and tsort refuses a circle.
grep -oP '^#include "\K[^"]+' $files |
  sed -E 's/\.[ch](:|$)/ /g; s#^(path/)(\S+) (\S+)#\1\2 \1\3#' >"$scratch/includes"
succeeds tsort "$scratch/includes" >/dev/null
