#include "export/png_board.h"

#include "base/names.h"
#include "export/png_read.h"

#include <stdlib.h>

typedef enum { SHADE_DARK, SHADE_LIGHT, SHADE_OTHER } shade;

static const char *const SHADES[] = {"dark", "light", NULL};

/* Within a quarter of black or of white. */
static shade shade_of(rgba pixel) {
    enum { DARKEST_LIGHT = 192, LIGHTEST_DARK = 63 };
    if (pixel.alpha < DARKEST_LIGHT)
        return SHADE_OTHER;
    if (pixel.red <= LIGHTEST_DARK && pixel.green <= LIGHTEST_DARK && pixel.blue <= LIGHTEST_DARK)
        return SHADE_DARK;
    const bool is_light =
        pixel.red >= DARKEST_LIGHT && pixel.green >= DARKEST_LIGHT && pixel.blue >= DARKEST_LIGHT;
    return is_light ? SHADE_LIGHT : SHADE_OTHER;
}

static bool check_black_and_white(const rgba_picture *picture, problem *error) {
    if (!picture->pixels)
        return fail(error,
                    "as a board it has a tile for each pixel, and %dx%d is past the limit of %d "
                    "tiles a side",
                    picture->width, picture->height, MAX_SIDE);
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        const rgba pixel = picture->pixels[i];
        if (shade_of(pixel) != SHADE_OTHER)
            continue;
        const int32_t col = i % picture->width;
        const int32_t row = i / picture->width;
        if (pixel.alpha < UINT8_MAX)
            return fail(error,
                        "as a board, with --walls, it must be black and white, and pixel %d,%d is "
                        "transparent",
                        col, row);
        return fail(error,
                    "as a board, with --walls, it must be black and white, and pixel %d,%d is "
                    "#%02x%02x%02x",
                    col, row, pixel.red, pixel.green, pixel.blue);
    }
    return true;
}

static bool choose_walls(load_options *options, int *walls, problem *error) {
    *walls = options->walls ? name_index(SHADES, options->walls) : SHADE_DARK;
    if (options->walls)
        return *walls >= 0 ||
               misuse(error, "for a picture, --walls is dark or light, not \"%.60s\"",
                      options->walls);
    if (!options->has_no_flags)
        return fail(error,
                    "this black and white picture has no scene in it. To open it as a board, "
                    "a pixel a tile, add --walls dark or --walls light");
    problem_set(&options->note, false, "dark pixels are read as walls; --walls light swaps them");
    return true;
}

static bool read_board(scene *into, const rgba_picture *picture, load_options *options,
                       problem *error) {
    if (!check_black_and_white(picture, error)) {
        if (!options->walls)
            problem_prefix(error, "this picture has no scene in it. tilechase did not write it, or "
                                  "an editor has saved it since; ");
        return false;
    }
    int walls;
    if (!choose_walls(options, &walls, error))
        return false;
    if (!scene_new_board(into, (tc_tile){picture->width, picture->height}))
        return out_of_memory(error);
    const rgba *pixel = picture->pixels;
    for (int32_t row = 0; row < picture->height; row++)
        for (int32_t col = 0; col < picture->width; col++)
            tc_grid_set(into->chase.grid, (tc_tile){col, row}, shade_of(*pixel++) == (shade)walls);
    return true;
}

bool png_board_read(scene *into, const char *bytes, size_t size, load_options *options,
                    problem *error) {
    rgba_picture picture;
    const bool read = png_read_pixels(bytes, size, MAX_SIDE, &picture, error) &&
                      read_board(into, &picture, options, error);
    free(picture.pixels);
    return read;
}
