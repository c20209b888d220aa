# Outside src/os, a file includes only standard C, the project's headers and its named libraries.
source "$(dirname "$0")/../support/script.sh"
cd "$tests/../src" || exit

standard='assert|ctype|errno|float|inttypes|limits|locale|math|setjmp|signal|std[a-z]+|string|time|uchar'
libraries='tilechase(/\w+)?|SDL|SDL_ttf|cairo(-ft|-pdf)?|fontconfig/fontconfig|fribidi|png|gif_lib|expat|jansson|glib|immintrin'
# POSIX also adds to the standard headers.
calls='clock_gettime|localtime_r|getenv|setenv|fopen|fdopen|fileno|tmpfile|mkstemp|popen|system|signal|sig[a-z]+set|sigaction|kill'

found=$(
  matches -rnP "^\s*#\s*include <(?!($standard|$libraries)\.h>)|(?<![\w.>])($calls)\(" --include='*.[ch]' . |
    matches -v '^\./os/' | sed -E 's/^\.\/([^:]+).*/\1/' | sort -u
)
same "$found" ""
same "$(matches -rlE '_WIN32|__APPLE__|__linux__|__MINGW' --include='*.[ch]' . | matches -v '^\./os/')" ""
same "$(matches -lP '^#include <(?!(std[a-z]+|SDL)\.h>)' os/*.h)" ""

# A Windows console would garble these. The manual's generator writes only to files.
same "$(grep -rlP '(?<![\w.>])(f?printf|f?puts|putchar)\(' cli terminal window)" cli/manual_main.c
