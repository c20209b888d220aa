/* The scene that a command works on: a lesson or a file, then the flags, then any track file. */
#pragma once

#include "cli/arguments.h"
#include "formats/load_options.h"

typedef struct {
    const arguments *given;
    const char *name; /* in messages */
    scene scene;
    int lesson;
    uint64_t digest;
    load_options options;
} source;

/* Prints any note on how the file was read. Free the scene either way. */
bool source_load(source *made, const arguments *given, problem *error);
/* Finishes the scene, and warns of keys that undo each other. */
bool source_finish(source *made, problem *error);
/* As the window would save it in the current folder, so it still names its style and sprites. */
bool source_print(const source *from, problem *error);

bool source_has_flag(const source *from, scene_key key);
void source_warn(const source *from, const problem *warning);
void source_warn_of_key(const source *from, scene_key key, const char *const *parts);
