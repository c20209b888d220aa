#include "cli/usage.h"

#include "base/names.h"
#include "course/lessons.h"
#include "scene/keys.h"
#include "terminal/report.h"
#include "terminal/text.h"
#include "view/inspector/program_text.h"

#include <stdio.h>
#include <string.h>

enum { USAGE_WIDTH = 45, FLAG_WIDTH = 18, LINE_WIDTH = 80 };

enum {
    WINDOW = 1 << COMMAND_WINDOW,
    PATH = 1 << COMMAND_PATH,
    RENDER = 1 << COMMAND_RENDER,
    LESSONS = 1 << COMMAND_LESSONS,
    CODE = 1 << COMMAND_CODE,
    CHECK = 1 << COMMAND_CHECK,
    TRY = 1 << COMMAND_TRY,
    SCEN = 1 << COMMAND_SCEN,
    SCENE = WINDOW | PATH | RENDER,
    EVERY = (1 << COMMAND_COUNT) - 1
};

static const char COLOURS[] = "Colours; a second after a space is for the dark theme";

// clang-format off
const flag_group FLAG_GROUPS[] = {
    {"Input",     SCENE,           {"lesson"}},
    {"Input",     SCENE | SCEN,    {"walls"}},
    {"Output",    WINDOW,          {"out-dir"}},
    {"Output",    PATH,            {"format"}},
    {"Output",    RENDER | CODE,   {"output"}},
    {"Output",    RENDER,          {"frames"}},
    {"Output",    CODE,            {"in", "loop", "starter"}},
    {"Output",    SCENE | LESSONS | CHECK | TRY, {"lang"}},
    {"Board",     SCENE,           {"size", "start", "end", "pack"}},
    {"Predator",  SCENE | SCEN,    {"method", "corners", "ways"}},
    {"Predator",  SCENE,           {"compare", "tie", "replan"}},
    {"Prey",      SCENE,           {"prey", "prey-moves", "prey-pace", "seed", "max-steps"}},
    {"Tracks",    SCENE,           {"track-file", "track", "prey-track", "pack-tracks"}},
    {"Figure",    SCENE,           {"step", "expanded", "panels", "columns", "show", "hide"}},
    {"Figure",    SCENE,           {"form", "values", "caption", "legend", "embed"}},
    {"Style",     SCENE,           {"style", "theme", "font", "y-axis", "predator-name", "prey-name"}},
    {"Style",     SCENE,           {"predator-sprite", "prey-sprite", "floor-sprite", "wall-sprite"}},
    {COLOURS,     SCENE,           {"background", "tile-color", "wall-color", "trail-color"}},
    {COLOURS,     SCENE,           {"line-color", "text-color", "note-color", "error-color"}},
    {COLOURS,     SCENE,           {"dx-color", "dy-color", "k-color", "dy1-color", "dy2-color"}},
    {"Frame",     SCENE,           {"crop", "area", "width", "height"}},
    {"Frame",     SCENE,           {"tile", "text-size", "scale"}},
    {"Recording", SCENE,           {"steps", "speed", "duration", "fps"}},
    {"Notes, which add to a file's; start one with @3 or @3-7 for those steps only",
                  SCENE,           {"label", "arrow", "mark", "ray"}},
    {"General",   EVERY,           {"help", "version"}},
    {0},
};

static const flag_spec OPTIONS[OPTION_COUNT] = {
    [OPTION_LESSON] = {"lesson", "NAME", "start from a lesson", .choices = LESSON_NAMES},
    [OPTION_WALLS] = {"walls", "LIST",
        .help = "the walls in a board: '#X', 1,4-9, or a PNG's dark or light"},
    [OPTION_TRACK_FILE] = {"track-file", "FILE",
        .help = "read a track from a log, CSV, JSON or board; - is stdin"},
    [OPTION_FORMAT] = {"format", "F", "what path prints", REPORT_NAMES, .preset = "table"},
    [OPTION_IN] = {"in", "LANGUAGE", "what code prints", CODE_LANGUAGE_NAMES, .preset = "c"},
    [OPTION_LOOP] = {"loop", "FORM", "its loop", CODE_LOOP_NAMES, .preset = "course"},
    [OPTION_STARTER] = {"starter", .help = "leave the loop for you to write"},
    [OPTION_OUTPUT] = {"output", "OUT", "the file to write, whose ending gives its kind",
        .letter = 'o'},
    [OPTION_FRAMES] = {"frames", "DIR", .help = "render a PNG for each step instead"},
    [OPTION_OUT_DIR] = {"out-dir", "DIR", .help = "where the window saves captures"},
    [OPTION_HELP] = {"help", NULL, "show the command's help", .letter = 'h'},
    [OPTION_VERSION] = {"version", .help = "show the version"},
};

const command_spec COMMANDS[COMMAND_COUNT] = {
    [COMMAND_WINDOW] = {"window", "[FILE] [flags]", "open the window", 1,
        "Opens the window. Click two tiles to start a chase, and press ? for every key.\n",
        "  tilechase --lesson integers\n"
        "  tilechase level.map --method hunt --prey evade\n"
        "  tilechase maze.png --walls dark --method astar --ways 4\n"},
    [COMMAND_PATH] = {"path", "[FILE] [flags] [--format F]", "print the chase", 1,
        "Prints the chase, with no display and no font. The flags for a figure, its\n"
        "frame, recording and notes show in --format scene and alt.\n",
        "  tilechase path --start 0,0 --end 10,3 --format csv\n"
        "  tilechase path --form d --format markdown\n"
        "  tilechase path figure.png --format alt\n"
        "  tilechase path level.csv --walls 1,4-9 --method field --pack '1,1 5,9'\n"},
    [COMMAND_RENDER] = {"render", "[FILE] [flags] -o OUT", "draw it, with no display", 1,
        "Draws the chase, with no display. OUT ends in .png, .svg, .pdf, .gif, .html or,\n"
        "with ffmpeg installed, .mp4.\n",
        "  tilechase render --step 12 --show inspector -o step-12.png\n"
        "  tilechase render --compare basic --crop --caption 'Same length' -o chase.gif\n"
        "  tilechase render --method hunt --prey flee --scale 2 -o chase.mp4\n"
        "  tilechase render old.png --theme print -o new.svg\n"
        "  tilechase render figure.scene -o figure.html\n"},
    [COMMAND_WEB] = {"web", "DIR", "write the files for a web site", 1,
        "Writes the files for a web site into DIR.\n",
        "  tilechase web site\n"},
    [COMMAND_LESSONS] = {"lessons", "", "list the lessons", 0,
        "Lists the lessons, each by the name that opens it and then its title.\n",
        "  tilechase lessons --lang zh\n"},
    [COMMAND_CODE] = {"code", "[--in LANGUAGE] [flags]", "print the chase as a program", 0,
        "Prints a whole program that chases along Bresenham's line. OUT is a new .c, .py\n"
        "or .js file to put it in.\n",
        "  tilechase code --starter -o chase.py\n"
        "  tilechase code --in javascript --loop textbook\n"},
    [COMMAND_CHECK] = {"check", "[--lang zh] COMMAND [ARG...]", "test your own program", 0,
        "Tests your own chase, in any language. It runs COMMAND with x0 y0 x1 y1 added,\n"
        "on lines in every direction, and reads the tiles that it prints. One .c, .cpp,\n"
        ".py or .js file can stand for the command.\n",
        "  tilechase check chase.py\n"
        "  tilechase check java Chase.java\n"},
    [COMMAND_TRY] = {"try", "[--lang zh] COMMAND [ARG...]", "watch your own program", 0,
        "Opens the window with your own chase as the method. Every click runs it, and so\n"
        "does saving it. One .c, .cpp, .py or .js file can stand for the command.\n",
        "  tilechase try chase.c\n"
        "  tilechase try java Chase.java\n"},
    [COMMAND_SCEN] = {"scen", "MAP SCEN [flags]", "check a Moving AI scenario", 2,
        "Solves every query of a Moving AI scenario, and prints each length that differs.\n",
        "  tilechase scen arena.map arena.map.scen --method astar\n"},
};
// clang-format on

const char USAGE_FILE[] =
    "FILE is a scene, a picture that tilechase wrote, a bare board, or - for\n"
    "standard input. A board is a text maze (# or % walls, S or A start, E or B end),\n"
    "a matrix as CSV, JSON or Python lists (1 wall, 0 free), a Tiled export, a Moving\n"
    "AI .map, or a black and white PNG. With --walls, all that it omits is free.\n"
    "Each key of a scene file is also a flag, and the flag wins.\n";

const char USAGE_STATUS[] = "0 done, 1 a file, the system or a check failed, 2 wrong usage.\n";

flag_spec flag_at(int flag) {
    if (flag < OPTION_COUNT)
        return OPTIONS[flag];
    const key_spec *key = &KEYS[flag - OPTION_COUNT];
    return (flag_spec){key->name, key->hint, key->help, key->choices, key->preset, 0};
}

int flag_named(const char *name) {
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (name_equals(name, flag_at(flag).name))
            return flag;
    return -1;
}

bool command_takes(command which, int flag) {
    for (const flag_group *group = FLAG_GROUPS; group->heading; group++)
        if (name_index(group->names, flag_at(flag).name) >= 0)
            return group->commands >> which & 1U;
    return false;
}

phrase flag_usage(const flag_spec *flag) {
    const phrase letter = flag->letter ? phrase_of("-%c, ", flag->letter) : (phrase){""};
    const char *value = flag->hint ? flag->hint : flag->choices ? "[yes|no]" : "";
    return phrase_of("%s--%s%s%s", letter.text, flag->name, *value ? " " : "", value);
}

phrase command_usage(command which) {
    const command_spec *spec = &COMMANDS[which];
    return phrase_of(which == COMMAND_WINDOW ? "tilechase [%s]%s%s" : "tilechase %s%s%s",
                     spec->name, *spec->usage ? " " : "", spec->usage);
}

void usage_print_overview(void) {
    print_line("tilechase shows how a game enemy chases its prey across a tile grid.\n\nUsage:");
    for (command which = 0; which < COMMAND_COUNT; which++)
        print("  %-*s %s\n", USAGE_WIDTH, command_usage(which).text, COMMANDS[which].summary);
    print_line("\nFILE is a scene, a picture that tilechase wrote, or a maze, matrix or map.\n"
               "\nExamples:\n"
               "  tilechase --lesson integers\n"
               "  tilechase path --start 0,0 --end 10,3 --format csv\n"
               "  tilechase render --compare basic --crop -o chase.gif\n"
               "  tilechase check chase.py\n"
               "\nEach command lists its flags, as in: tilechase render --help\n"
               "The window's are in: tilechase window --help");
}

static void print_flag(command which, int index) {
    static const char *const route_finders[] = {"astar", "jps", "hunt", "field", NULL};
    flag_spec flag = flag_at(index);
    if (which == COMMAND_SCEN && index == OPTION_COUNT + (int)KEY_METHOD) {
        flag.choices = route_finders;
        flag.preset = "jps";
    }
    print("  %-*s %s", FLAG_WIDTH, flag_usage(&flag).text, flag.help);
    if (flag.preset)
        print(" (%s)", flag.preset);
    for (int i = 0, column = LINE_WIDTH; flag.hint && flag.choices && flag.choices[i]; i++) {
        if (column + (int)strlen(flag.choices[i]) >= LINE_WIDTH)
            column = print("\n    %*s", FLAG_WIDTH, "");
        column += print(" %s", flag.choices[i]);
    }
    print("\n");
}

void usage_print_command(command which) {
    const command_spec *spec = &COMMANDS[which];
    print("Usage: %s\n\n%s", command_usage(which).text, spec->details);
    if (SCENE >> which & 1)
        print("\n%sDefaults are in brackets.\n", USAGE_FILE);
    const char *heading = "";
    for (const flag_group *group = FLAG_GROUPS; group->heading; group++) {
        if (!(group->commands >> which & 1U))
            continue;
        if (strcmp(heading, group->heading) != 0)
            print("\n%s:\n", group->heading);
        heading = group->heading;
        for (const char *const *name = group->names; *name; name++)
            print_flag(which, flag_named(*name));
    }
    print("\nExamples:\n%s\nExit status: %s", spec->examples, USAGE_STATUS);
}
