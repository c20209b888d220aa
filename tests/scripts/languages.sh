source "$(dirname "$0")/../support/script.sh"
requires fc-match
words=$tests/../assets/translations

# Each key, with the set of values that its entry takes.
entries() { # LANGUAGE [SUBJECT]
  awk -F' = ' '/^[a-z]/ && NF > 1 {
    printf "%s", $1
    for (i = 1; i < 10; i++) if (index($0, "{" i "}")) printf " %d", i
    print ""
  }' "$words/$1"/${2:-*}.txt | sort
}
at_most 100 "$(entries en | wc -l)"
# A Chinese error leaves out a value that can only be English, such as a library's own message.
without_error_values() { sed -E '/^problem\./s/ .*//' | sort; }
succeeds diff <(entries en | without_error_values) <(entries zh | without_error_values)
for subject in commands check; do succeeds diff <(entries en $subject) <(entries zh $subject); done
same "$(entries en | cut -d' ' -f1 | uniq -d)" ""

# Every key that the source spells out is in the tables.
groups=$(entries en | cut -d. -f1 | sort -u | paste -sd'|')
same "$(grep -rhoE "\"($groups)\.[a-z0-9.-]+\"" "$tests/../src" | tr -d '"' | grep -v '\.h$' |
  sort -u | comm -23 - <(entries en | cut -d' ' -f1 | sort))" ""

# And every error in the tables is used.
same "$(entries en | cut -d' ' -f1 | grep '^problem\.' | sort |
  comm -23 - <(grep -rhoE '"problem\.[a-z0-9-]+"' "$tests"/../{src,assets/web} | tr -d '"' | sort -u))" ""

same "$(tilechase lessons | cut -d' ' -f1 | sort)" \
  "$(basename -s .scene "$tests"/../assets/lessons/*.scene | sort)"
contains "$(tilechase lessons --lang zh)" "误差 d"
refuses 2 "Did you mean floats?" path --lesson flaots
contains "$(tilechase path --lesson floats)" "they part at step 3"

refuses 2 "没有 --spede 这个选项。是不是 --speed？" path --spede 3 --lang zh
refuses 2 "--step：99 超出了" path --lang=zh --step 99
refuses 2 "unknown flag" path --lang zh --spede 3 --lang en
refuses 1 "无法" path --lang zh none.scene
for spelling in ZH Zh ｚｈ " zh "; do
  contains "$(tilechase lessons --lang "$spelling")" "误差 d"
  refuses 1 "无法" path --lang "$spelling" none.scene
  refuses 2 "没有 --spede" path --spede 3 "--LANG=$spelling"
  refuses 2 "--end 需要" path --end --Lang "$spelling"
done
refuses 2 "--method 不适用于 lessons" lessons --method basic --lang zh
refuses 2 "--lang: " lessons --lang fr
refuses 1 "there is no program" check ./none --lang zh

posix_only

# A picture ignores the locale, and without a Chinese font it says so and stays in English.
tilechase render -o en.png
LC_ALL=zh_CN.UTF-8 LANGUAGE=zh tilechase render -o locale.png 2>/dev/null
succeeds cmp en.png locale.png
mkdir latin
ln -s "$(dirname "$(fc-match -f '%{file}' 'DejaVu Sans')")"/DejaVu* latin
echo "<fontconfig><dir>$PWD/latin</dir><cachedir>$PWD/cache</cachedir></fontconfig>" >latin.conf
FONTCONFIG_FILE=$PWD/latin.conf refuses 0 "fonts-wqy-microhei" render --lang zh -o zh.png
succeeds cmp en.png zh.png

# Advice names the character, and a font only if that would help.
FONTCONFIG_FILE=$PWD/latin.conf refuses 0 "狐 (U+72D0), so it is drawn as ?. For Chinese" render --caption 狐 -o a.png
for text in --caption=กา "--label=1,1 กา"; do
  same "$(FONTCONFIG_FILE=$PWD/latin.conf tilechase render "$text" -o a.png 2>&1)" \
    "tilechase: no installed font has ก (U+0E01), so it is drawn as ?. Install a font that has it"
done
