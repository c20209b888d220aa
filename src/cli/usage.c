#include "cli/usage.h"

#include "cli/arguments.h"

#include <string.h>

enum { USAGE_WIDTH = 46, FLAG_WIDTH = 20, LINE_WIDTH = 80 };

const char USAGE_FILES[] =
    "FILE is a scene, a picture that tilechase wrote, a bare board, or - for\n"
    "standard input. A board is a text maze (# or % walls, S or A start, E or B end),\n"
    "a matrix as CSV, JSON or Python lists (1 wall, 0 free), a Tiled export, a Moving\n"
    "AI .map, or a black and white PNG. With --walls, all that it omits is free.\n"
    "An OUT that ends in .mp4 needs ffmpeg.\n"
    "A NOTE's flag may be repeated, and adds to a file's notes. One that starts with\n"
    "@3 or @3-7 is shown at those steps only.\n"
    "COMMAND is your own chase, in any language. check runs it with x0 y0 x1 y1\n"
    "added, on lines in every direction, and reads the tiles that it prints.\n";
const char USAGE_EXAMPLES[] =
    "  tilechase --lesson integers\n"
    "  tilechase path --start 0,0 --end 10,3 --format csv\n"
    "  tilechase path --form d --format markdown\n"
    "  tilechase path figure.png --format alt\n"
    "  tilechase render --step 12 --show inspector -o step-12.png\n"
    "  tilechase render --compare basic --crop --caption 'Same length' -o chase.gif\n"
    "  tilechase render --method hunt --prey flee --scale 2 -o chase.mp4\n"
    "  tilechase render old.png --theme print -o new.svg\n"
    "  tilechase render figure.scene -o figure.html\n"
    "  tilechase level.map --method hunt --prey evade --replan steady\n"
    "  tilechase maze.png --walls dark --method astar --ways 4\n"
    "  tilechase path level.csv --walls 1,4-9 --method field --pack '1,1 5,9'\n"
    "  tilechase code --in python > chase.py\n"
    "  tilechase check python3 chase.py\n";

static void print_flag(FILE *out, flag_help flag) {
    fprintf(out, "  %-*s %s", FLAG_WIDTH, flag_usage(&flag).text, flag.help);
    if (flag.preset)
        fprintf(out, " (%s)", flag.preset);
    for (int i = 0, column = LINE_WIDTH; flag.hint && flag.choices && flag.choices[i]; i++) {
        if (column + (int)strlen(flag.choices[i]) >= LINE_WIDTH)
            column = fprintf(out, "\n    %*s", FLAG_WIDTH, "");
        column += fprintf(out, " %s", flag.choices[i]);
    }
    fputc('\n', out);
}

void usage_print(FILE *out) {
    fputs("tilechase shows how a game enemy chases its prey across a tile grid.\n\nUsage:\n", out);
    for (command which = 0; which < COMMAND_COUNT; which++)
        fprintf(out, "  %-*s %s\n", USAGE_WIDTH, command_usage(which).text, COMMANDS[which].help);
    fprintf(out, "\n%s\nExamples:\n%s\nOptions:\n", USAGE_FILES, USAGE_EXAMPLES);
    for (int i = 0; i < FLAG_COUNT; i++) {
        if (i == OPTION_COUNT)
            fputs("\nThe scene, with defaults in brackets. Each is also a key of a scene file:\n",
                  out);
        print_flag(out, flag_at(i));
    }
    fputs("\nExit status: 0 done, 1 a file, the system or a check failed, 2 wrong usage.\n", out);
}
