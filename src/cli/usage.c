#include "cli/usage.h"

#include "base/phrase.h"
#include "cli/arguments.h"

enum { USAGE_WIDTH = 48, FLAG_WIDTH = 22 };

static const char EXAMPLES[] =
    "  tilechase --start 0,0 --end 10,3 --size 12x5\n"
    "  tilechase path --method basic --format board\n"
    "  tilechase render --step 12 --scale 2 -o step-12.png\n"
    "  tilechase render --compare basic --crop --caption 'Same length' -o chase.gif\n"
    "  tilechase render old.png --theme print -o new.svg\n";

static void print_flag(FILE *out, phrase flag, const char *help, const char *const *choices,
                       const char *preset) {
    fprintf(out, "  %-*s %s", FLAG_WIDTH, flag.text, help);
    if (preset && !choices)
        fprintf(out, " (%s)", preset);
    if (choices)
        fprintf(out, ":\n  %*s", FLAG_WIDTH, "");
    for (int i = 0; choices && choices[i]; i++)
        fprintf(out, "%s %s", i ? "," : "", choices[i]);
    fputc('\n', out);
}

void usage_print(FILE *out) {
    fputs("tilechase shows how a game enemy chases its prey across a tile grid.\n\nUsage:\n", out);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(
            out, "  %-*s %s\n", USAGE_WIDTH,
            phrase_of("tilechase %s%s%s", COMMANDS[i].name, i ? " " : "", COMMANDS[i].usage).text,
            COMMANDS[i].help);
    fputs("\nFILE is a scene, a picture that tilechase wrote, a Moving AI .map, or - for\nstandard "
          "input.\n",
          out);
    fprintf(out, "\nExamples:\n%s", EXAMPLES);
    fputs("\nThe scene (the default is in brackets, or first in its list):\n", out);
    for (const key_spec *key = KEYS; key < KEYS + KEY_COUNT; key++)
        print_flag(out, phrase_of("--%s %s", key->name, key->hint ? key->hint : ""), key->help,
                   key->choices, key->preset);
    fputs("\nOther flags:\n", out);
    for (const option_spec *spec = OPTIONS; spec < OPTIONS + OPTION_COUNT; spec++) {
        const phrase letter = spec->letter ? phrase_of("-%c, ", spec->letter) : (phrase){""};
        print_flag(out,
                   phrase_of("%s--%s %s", letter.text, spec->name, spec->hint ? spec->hint : ""),
                   spec->help, spec->choices, NULL);
    }
    fputs("\nExit status: 0 done, 1 a file or the system failed, 2 wrong usage.\n", out);
}
