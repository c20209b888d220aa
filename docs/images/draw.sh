# draw.sh PROGRAM: every picture in the manual. Run it through ./dev docs.
images=$(cd "$(dirname "$0")" && pwd)
source "$images/../../tests/support/script.sh"
figure() { succeeds tilechase render "${@:2}" -o "$images/$1"; }

figure chase.gif --size 14x17 --start 11,1 --end 2,15 --compare basic --tile 33 --speed 2 --show inspector
figure basic.svg --lesson basic --theme light
figure nearer.svg --lesson nearer --theme light --step 2 --tile 44 --show inspector,plan
figure integers.svg --lesson integers --theme light --step 6
figure floats.svg --lesson floats --theme light --tile 56 --show inspector

source "$tests/support/desktop.sh"
launch --step 12 --compare basic --lang en
xdotool key shift+s
eventually test -s tilechase-001.png
mv tilechase-001.png "$images/window.png"
quit
