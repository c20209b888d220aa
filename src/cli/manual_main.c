/* Run by the build: prints the man page or the bash completion from the tables of usage.h. */
#include "cli/usage.h"

#include <stdio.h>
#include <string.h>

/* The text stays text: roff would take a line that starts with a dot for a request, and drop it. */
static void put_roff(const char *request, const char *text) {
    fputs(request, stdout);
    for (const char *at = text; *at; at++) {
        if (*at == '.' && (at == text || at[-1] == '\n'))
            fputs("\\&", stdout);
        const char *escape = *at == '-'    ? "\\-"
                             : *at == '\'' ? "\\(aq"
                             : *at == '\\' ? "\\e"
                                           : NULL;
        fputs(escape ? escape : (char[]){*at, '\0'}, stdout);
    }
}

static void describe_flag(int index) {
    const flag_spec flag = flag_at(index);
    put_roff(".TP\n.B ", flag_usage(&flag).text);
    put_roff("\n", flag.help);
    for (int i = 0; flag.choices && flag.choices[i]; i++)
        put_roff(i ? ", " : ": ", flag.choices[i]);
    if (flag.preset)
        printf(" (default %s)", flag.preset);
    const char *before = ".\nFor ";
    for (command which = 0; which < COMMAND_COUNT; which++) {
        if (command_takes(which, index)) {
            put_roff(before, COMMANDS[which].name);
            before = ", ";
        }
    }
    puts(".");
}

static void print_man_page(void) {
    puts(".TH TILECHASE 1 \"\" \"tilechase " TILECHASE_VERSION "\"\n.SH NAME\n"
         "tilechase \\- show how a game enemy chases its prey across a tile grid\n.SH SYNOPSIS");
    for (command which = 0; which < COMMAND_COUNT; which++) {
        put_roff(".TP\n.B ", command_usage(which).text);
        put_roff("\n", COMMANDS[which].details);
    }
    put_roff(".SH DESCRIPTION\n", USAGE_FILE);
    puts(".SH OPTIONS");
    for (const flag_group *group = FLAG_GROUPS; group->heading; group++) {
        if (group == FLAG_GROUPS || strcmp(group->heading, group[-1].heading) != 0) {
            put_roff(".SS ", group->heading);
            putchar('\n');
        }
        for (const char *const *name = group->names; *name; name++)
            describe_flag(flag_named(*name));
    }
    puts(".SH EXAMPLES\n.nf");
    for (command which = 0; which < COMMAND_COUNT; which++)
        put_roff("", COMMANDS[which].examples);
    put_roff(".fi\n.SH EXIT STATUS\n", USAGE_STATUS);
}

static void print_flags_of(command which) {
    printf("    %s) offered='", COMMANDS[which].name);
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (command_takes(which, flag))
            printf(" --%s", flag_at(flag).name);
    puts("' ;;");
}

static void print_values_of(flag_spec flag) {
    printf("  --%s) offered='", flag.name);
    for (int i = 0; flag.choices && flag.choices[i]; i++)
        printf(" %s", flag.choices[i]);
    puts("' ;;");
}

/* An empty reply makes bash offer file names. The words from check's COMMAND on are not ours. */
static void print_completion(void) {
    fputs("_tilechase() {\n  local commands='", stdout);
    for (int i = 0; i < COMMAND_COUNT; i++)
        printf(" %s", COMMANDS[i].name);
    puts(" ' command=window i program=0\n"
         "  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} offered=\n"
         "  [[ $word == = ]] && word=\n"
         "  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "  for ((i = COMP_CWORD - 1; i > 0; i--)); do\n"
         "    [[ $commands == *\" ${COMP_WORDS[i]} \"* ]] && command=${COMP_WORDS[i]}\n"
         "  done\n"
         "  for ((i = 2; i <= COMP_CWORD && !program; i++)); do\n"
         "    [[ ${COMP_WORDS[1]} != check || ${COMP_WORDS[i]} == [-=]* ||\n"
         "      ${COMP_WORDS[i - 1]} == --lang || ${COMP_WORDS[i - 1]} == = ]] || program=$i\n"
         "  done\n"
         "  if ((program)); then\n"
         "    COMPREPLY=()\n"
         "    ((program == COMP_CWORD)) && [[ $word && $word != */* ]] &&\n"
         "      mapfile -t COMPREPLY < <(compgen -c -- \"$word\")\n"
         "    return 0\n"
         "  fi\n"
         "  case $before in");
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (flag_at(flag).hint)
            print_values_of(flag_at(flag));
    puts("  *)\n    ((COMP_CWORD == 1)) && offered=$commands\n"
         "    [[ $word == -* ]] && case $command in");
    for (command which = 0; which < COMMAND_COUNT; which++)
        print_flags_of(which);
    puts("    esac\n    ;;\n  esac\n"
         "  mapfile -t COMPREPLY < <(compgen -W \"$offered\" -- \"$word\")\n}\n"
         "complete -o default -F _tilechase tilechase");
}

int main(int count, char **words) {
    if (count == 2 && strcmp(words[1], "completion") == 0)
        print_completion();
    else
        print_man_page();
    return fflush(stdout) != 0 || ferror(stdout);
}
