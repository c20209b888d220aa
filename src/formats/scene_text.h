/* Reads and writes the scene format. */
#pragma once

#include "scene/scene.h"

/* Sets the keys that a scene file gives. `file` names it in messages. */
bool scene_read(scene *into, const char *bytes, size_t size, const char *file, problem *error);
/* The same, where `walls`, unless it is NULL, lists the characters that are walls in the map. */
bool scene_read_with_walls(scene *into, const char *bytes, size_t size, const char *file,
                           const char *walls, problem *error);
/* Whether a line starts with one of the keys and its = or :, or is "map:". */
bool scene_line_sets_key(const char *line);

/* Puts the comments of a scene file in the empty `comments`, a line each. False, with none, if it
 * is not a readable scene. */
bool scene_comments(const char *bytes, size_t size, buffer *comments);
bool scene_read_with_comments(scene *into, const char *bytes, size_t size, buffer *comments);

/* Writes every key that has a value, so that a later change of default cannot alter the scene. */
void scene_write(const scene *from, buffer *text);

/* What a scene file refers to, where a picture would carry it. */
typedef struct {
    const char *paths[KEY_COUNT]; /* in place of a key's value, or NULL */
    const scene *style;           /* what paths[KEY_STYLE] gives, which is left unsaid; or NULL */
} file_names;

void scene_write_with(const scene *from, const file_names *files, buffer *text);
/* A style: the look of `from`, and whichever other figure keys `rest` was given. */
void look_write(const scene *from, const scene *rest, const file_names *files, buffer *text);
