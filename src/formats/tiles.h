/* A table of tiles, as a file spells them. Every form of bare board is read into one, with no
 * regard to --walls; tiles_make_board then decides what each kind of tile means. */
#pragma once

#include "formats/load_options.h"
#include "scene/scene.h"

typedef enum {
    TILES_CHARACTERS,
    TILES_CELLS, /* numbers and words */
    TILES_MOVING_AI,
    TILES_PIXELS
} tile_form;

typedef struct {
    load_options *options;
    buffer walls; /* the flag, in plain ASCII where it can be */
    tile_form form;
    int32_t line; /* that is being read, and so gets the blame; 0 if the file has none */

    tc_tile size; /* of the finished rows */
    int32_t col;
    buffer cells; /* for each, a uint16_t index into `kinds` */
    buffer kinds;
    uint16_t *slots; /* a hash table of 1 + such an index */
} tile_table;

bool tiles_open(tile_table *table, load_options *options, problem *error); /* free it either way */
void tiles_free(tile_table *table);

bool map_check_fits(tc_tile tile, problem *error); /* on the largest board */
bool tiles_add(tile_table *table, const char *text, size_t size, problem *error);
bool tiles_end_row(tile_table *table, problem *error);
/* Sets the board, any ends that are marked, and the note. */
bool tiles_make_board(tile_table *table, scene *into, problem *error);

/* Adds to the note, ahead of earlier remarks. */
#define tiles_remark(table, ...) problem_prefix(&(table)->options->note, __VA_ARGS__)
/* Offers a tile or a layer in the question, if there is to be one. */
void tiles_ask(const tile_table *table, const char *name, bool is_wall);
bool name_suggests_wall(const char *name);

/* Also takes 1.0 and 1e+00 as NumPy writes them, and true and false. */
bool parse_cell_number(const char *text, size_t size, double *number);
bool is_usual_tile(uint32_t character);  /* one that needs no --walls */
extern const char *const END_MARKERS[2]; /* of the start and of the end */
bool is_marker(uint32_t character);
