#include "cli/source.h"

#include "export/input.h"
#include "export/scene_file.h"
#include "view/view.h"

#include <stdio.h>

bool source_load(const arguments *given, scene *made, source_file *source, problem *error) {
    const char *path = given->files[0];
    *source = (source_file){.options.walls = given->options[OPTION_WALLS]};
    if (!path && source->options.walls)
        return misuse(error, "--walls says what the walls are in a file, and no file was given");
    if ((path && !scene_file_load(made, path, &source->options, &source->digest, error)) ||
        !arguments_apply(given, made, error))
        return false;
    problem remark = source->options.note;
    if (path && *remark.text) {
        problem_prefix(&remark, "%s: ", input_name(path));
        fprintf(stderr, "tilechase: %s\n", problem_text(&remark, figure_language(&made->figure)));
    }
    return true;
}
