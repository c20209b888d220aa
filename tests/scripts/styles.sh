# Style files, and which scenes may read the files that they name.
source "$(dirname "$0")/../support/script.sh"
requires convert fc-match

mkdir -p post/figures post/look
convert -size 16x8 xc:red post/look/knight.png
cat >post/look/blog.style <<'END'
theme = light
background = #fbf8f1 #1b1a20   # light, then dark
Trail-Color: b9a3e3
predator-name = Knight
predator-sprite = knight.png
prey-sprite = ♔
wall-sprite = #
width = 640
show = numbers
END
printf 'style = ../look/blog.style\nsize = 8x4\nstart = 0,0\nend = 7,3\npredator-name = Rook\n' >post/figures/a.scene
key() { tilechase render "${@:2}" -o key.svg && tilechase path key.svg --format scene | sed -n "s/^$1 = //p"; }

# The scene overrides the style, and a flag both.
same "$(key background post/figures/a.scene)" "#fbf8f1 #1b1a20"
same "$(key trail-color post/figures/a.scene)" "#b9a3e3"
same "$(key wall-sprite post/figures/a.scene)" "#"
same "$(key predator-name post/figures/a.scene)" Rook
same "$(key predator-name post/figures/a.scene --predator-name Bishop)" Bishop
same "$(key predator-name --style post/look/blog.style)" Knight
same "$(key predator-sprite post/figures/a.scene | cut -d, -f2 | base64 -d | cksum)" "$(cksum <post/look/knight.png)"
same "$(key width post/figures/a.scene --tile 30),$(key show post/figures/a.scene --hide numbers)" ,
same "$(key background post/figures/a.scene --style none)" ""
tilechase path --format scene >saved.scene
same "$(key theme saved.scene --style post/look/blog.style)" light
same "$(echo 'theme = dark' | key theme - --style post/look/blog.style)" dark

# As text, a scene still names its style.
tilechase path post/figures/a.scene --format scene >named.scene
same "$(grep -E '^(style|background|predator-)' named.scene | xargs)" "style = post/look/blog.style predator-name = Rook"
same "$(key background named.scene)" "#fbf8f1 #1b1a20"

# A style given by a flag replaces a picture's whole look, and other flags override that.
printf 'theme = dark\nbackground = #123456\n' >new.style
tilechase render post/figures/a.scene -o old.png
tilechase render old.png --style new.style --prey-name King -o restyled.png
same "$(pixel restyled.png 0 0)" 123456
same "$(tilechase path restyled.png --format scene | grep -E '^(theme|width|.*-(name|color|sprite)) =' | xargs)" \
  "theme = dark width = 640 prey-name = King"

cp post/look/knight.png 'c#.png'
same "$(echo 'prey-name = C# 1' | key prey-name -)" "C# 1"
contains "$(echo 'prey-sprite = c#.png # mine' | key prey-sprite -)" data:

# As editors save it.
tilechase render --style post/look/blog.style -o clean.svg
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' post/look/blog.style; } >post/look/windows.style
iconv -t UTF-16 post/look/blog.style >post/look/wide.style
for variant in windows wide; do
  tilechase render --style post/look/$variant.style -o variant.svg
  succeeds cmp clean.svg variant.svg
done

# A picture needs none of the files, and tells of none.
for ending in png svg gif; do tilechase render post/figures/a.scene -o a.$ending; done
refuses 1 "knight.png" render post/figures/a.scene -o post/look/knight.png
mv post gone
for ending in png svg gif; do
  tilechase render a.$ending -o again.$ending
  succeeds cmp a.$ending again.$ending
  same "$(matches -ac 'blog\|knight.png' a.$ending)" 0
done
mv gone post

# One that has been edited to name a file is refused, though the file is there.
for line in "style = post/look/blog.style" "prey-sprite = post/look/knight.png" "font = $(fc-match -f '%{file}' serif)"; do
  tilechase render --size 4x4 -o plain.svg
  sed -i "s|^fps = 25|$line|" plain.svg
  refuses 1 "cannot name a file" path plain.svg
done

bad_style() { printf "$1" >bad.style && refuses 1 "$2" path --style bad.style; }
bad_style 'size = 4x4' "bad.style:1: size: a style holds only"
bad_style 'theme = dark\nlabel = 1,1 hi' "bad.style:2: label"
bad_style 'style = bad.style' "a style holds only"
bad_style 'background = blue' "not a colour"
bad_style 'line-color = none' "not a colour"
refuses 1 "nowhere.style" path --style nowhere.style
refuses 1 "/dev/zero" path --prey-sprite /dev/zero
refuses 1 "must be a PNG" path --prey-sprite ./saved.scene
convert -size 600x600 xc:red large.png
refuses 1 "512 pixels a side" path --prey-sprite large.png

# A font is a family or a file, and a picture names only the family.
serif=$(fc-match -f '%{file}' 'DejaVu Serif')
same "$(key font --font "$serif")" "DejaVu Serif"
tilechase render --font $'dejavu\xc2\xa0serif' --caption Hello -o serif.svg
contains "$(<serif.svg)" "'DejaVu Serif'"
tilechase render --caption Hello -o plain.png
tilechase render serif.svg -o serif.png
exits 1 compare -metric AE plain.png serif.png null: 2>/dev/null
refuses 0 'no font called "Nonesuch"' render --font Nonesuch -o missing.png
