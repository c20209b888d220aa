# Includes run one way, as docs/architecture.md says.
source "$(dirname "$0")/../support/script.sh"
cd "$tests/../src" || exit

declare -A may_use=(
  [path]=""
  [base]=""
  [scene]="base"
  [draw]="base cairo SDL_ttf fontconfig"
  [view]="base scene draw"
  [export]="base scene draw view png gif_lib"
  [app]="base scene draw view"
  [window]="base scene draw view export app SDL"
  [cli]="base scene draw view export window"
  [manual]="cli"
)
watched="$(echo */ | tr -d / | tr ' ' '|')|cairo|SDL|SDL_ttf|fontconfig|png|gif_lib|\.\."
for folder in */; do
  folder=${folder%/}
  used=$(grep -ohP "^#include [<\"]\K($watched)(?=/|\.h>)" "$folder"/*.[ch] | sort -u)
  for other in $used; do
    contains " $folder ${may_use[$folder]} " " $other "
  done
done
