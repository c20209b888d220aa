#include "view/camera.h"

enum { WHOLE_PIXELS_FROM = 3, GAPS_FROM = 6, SMALLEST_ANIMAL = 28 };

static const double GAP_PART = 0.045;
static const double CORNER_PART = 0.12;
static const double ROUNDING_SLACK = 1e-6;

void camera_set_tile(camera *lens, double tile, double scale) {
    double pixels = tile * scale;
    if (pixels >= WHOLE_PIXELS_FROM)
        pixels = floor(pixels + ROUNDING_SLACK);
    lens->tile = pixels / scale;
    lens->gap = pixels < GAPS_FROM ? 0 : fmax(1, round(pixels * GAP_PART)) / scale;
}

box camera_tile(const camera *lens, tc_tile tile) {
    return (box){lens->origin.x + tile.col * lens->tile, lens->origin.y + tile.row * lens->tile,
                 lens->tile - lens->gap, lens->tile - lens->gap};
}

point camera_centre(const camera *lens, tc_tile tile) {
    return box_centre(camera_tile(lens, tile));
}

static int32_t index_at(double offset, double tile) {
    return (int32_t)clamp(floor(offset / tile + ROUNDING_SLACK), INT16_MIN, INT16_MAX);
}

tc_tile camera_pick(const camera *lens, point at) {
    return (tc_tile){index_at(at.x - lens->origin.x, lens->tile),
                     index_at(at.y - lens->origin.y, lens->tile)};
}

box camera_board(const camera *lens) {
    return box_overlap(lens->viewport,
                       (box){lens->origin.x, lens->origin.y, lens->board.col * lens->tile,
                             lens->board.row * lens->tile});
}

tile_range camera_range(const camera *lens) {
    const box seen = camera_board(lens);
    if (box_empty(seen))
        return (tile_range){0};
    const double inside = lens->tile / 1024;
    const tc_tile first = camera_pick(lens, (point){seen.x, seen.y});
    const tc_tile last =
        camera_pick(lens, (point){seen.x + seen.w - inside, seen.y + seen.h - inside});
    return (tile_range){first, {last.col - first.col + 1, last.row - first.row + 1}};
}

double camera_corner_radius(const camera *lens) {
    return lens->gap > 0 ? lens->tile * CORNER_PART : 0;
}

double animal_size(double tile) {
    const double boost = 15;
    return fmax(SMALLEST_ANIMAL, tile + boost);
}

double animal_overhang(double tile) {
    const double reach = 0.8; /* of its size, from its tile's centre to the tip of an ear or tail */
    return ceil(animal_size(tile) * reach - tile / 2);
}
