#include "view/board/animals.h"

#include "scene/methods.h"
#include "simulation/playhead.h"
#include "view/board/marks.h"
#include "view/board/sprites.h"

static const double TILT = 0.55;      /* of the heading: a fox on its nose would not read */
static const double LEAP_HEIGHT = 30; /* sprite units, as are the next three */
static const double FOX_LANDS_SHORT = 33;
static const double HARE_THROWN = 44;
static const double PIECE_ASIDE = 52;
static const double HARE_TIPPED = 0.25; /* radians */
static const double HARE_SIZE = 0.92;   /* of the fox */
static const double IMPACT = 0.6;       /* the part of the last step after which the hare is hit */
static const double RUN_UP = 3;         /* a full run comes within a third of a step */

/* From a centre, as parts of the size: one animal at any tilt, and the two of them at the catch. */
static const point REACH = {0.58, 0.58};
static const point REACH_AT_CATCH = {0.88, 0.7};
static const point PIECES_REACH_AT_CATCH = {1.08, 0.7};

static const char SPARKS[] = "M20 -50 L19 -60 M34 -52 L38 -62 M5 -56 L0 -64";
enum {
    SPARK_WIDTH = 5,
    SMALLEST_MARKER = 5,
    SMALLEST_AT_EDGE = 22,
    SMALLEST_AT_CATCH = 12,
    SMALLEST_BESIDE_CANDIDATES = 16
};

/* Parts of the usual size, on a large tile: at the catch, the same for a piece, beside another fox,
 * and above a value. */
static const double SIZE_AT_CATCH = 0.64;
static const double PIECE_AT_CATCH = 0.56;
static const double SIZE_SHARING = 0.72;
static const double SIZE_ABOVE_VALUE = 0.78;
static const double SHARING_SHIFT = 0.26; /* of its size, as are the next four */
static const double VALUE_SHIFT = 0.16;
static const double PIECE_LIFT = 0.08; /* more, since a value may cover feet but not a piece */
static const double BOX_WIDTH = 1.2;
static const double BOX_HEIGHT = 1.05;
static const double MARKER_PART = 0.22; /* of a tile: a radius */
static const double LARGER_MARKER = 1.5;
static const double EDGE_SHIFT = 0.16; /* of a tile, as are the next three */
static const double BLANK_LIFT = 0.23;
static const double PART_ABOVE_BLANK = 0.55;
static const double PIECE_IN_PANEL = 0.7; /* at the catch */
static const double MOST_REGAINED = 1.35;
static const double FUR_SHADE = 0.25;

enum { MAX_DRAWN_WHOLE = 40, SMALLEST_IN_PACK = 18, SMALLEST_FACE = 6 };

static const double PACK_SIZE = 1.05; /* of a tile, as are the next two: they stand side by side */
static const double FACE_SIZE = 0.88;
static const double PIECE_PART = 0.78;
static const double PACK_PART = 0.8; /* of the first fox, or of its marker */
static const double PACK_SHADE = 0.4;
static const double OUT_OF_STEP = 0.37; /* of a stride, from one fox to the next */

/* Where an animal is drawn, and how large. */
typedef struct {
    point centre;
    double size;
} stand;

/* One fox of a chase. */
typedef struct {
    const tc_chase *chase;
    size_t number;
} runner;

static tc_tile tile_of(runner fox, int32_t step) {
    return tc_chase_predator(fox.chase, fox.number, step);
}

moment moment_of_fox(const tc_chase *chase, size_t number, const camera *cam, int64_t playhead) {
    const int32_t steps = tc_chase_result(chase)->steps;
    const int64_t time = playhead < playhead_at(steps) ? playhead : playhead_at(steps);
    const int32_t step = step_at(time);
    const double part = 1 - (double)(playhead_at(step) - time) / STEP_TICKS;
    const runner fox = {chase, number};
    return (moment){step, part,
                    point_lerp(camera_centre(cam, tile_of(fox, step - 1)),
                               camera_centre(cam, tile_of(fox, step)), part),
                    point_lerp(camera_centre(cam, tc_chase_prey(chase, step - 1)),
                               camera_centre(cam, tc_chase_prey(chase, step)), part)};
}

moment moment_of(const tc_chase *chase, const camera *cam, int64_t playhead) {
    return moment_of_fox(chase, 0, cam, playhead);
}

static point offset(tc_tile from, tc_tile to) {
    return (point){to.col - from.col, to.row - from.row};
}

static bool fox_moves(runner fox, int32_t step) {
    return !tile_equals(tile_of(fox, step - 1), tile_of(fox, step));
}

/* Along the line where there is one: facing each step would make the fox twitch. */
static point fox_heading(runner fox, int32_t step) {
    /* Before it sets off, it faces its first step, if there is one. */
    step = step > 0 ? step : tc_chase_result(fox.chase)->steps > 0;
    const tc_reason reason = tc_chase_reason(fox.chase, step);
    if (fox.number == 0 && error_was_tested(&reason))
        return offset(reason.from, reason.to);
    if (fox_moves(fox, step))
        return offset(tile_of(fox, step - 1), tile_of(fox, step));
    return offset(tile_of(fox, step), tc_chase_prey(fox.chase, step));
}

static actor actor_of(const view *v, sprite_role role) {
    return (actor){.look = v->figure->style.sprites[role], .is_prey = role == ROLE_PREY};
}

static bool is_piece(const view *v, sprite_role role) {
    return sprite_is_piece(v->figure->style.sprites[role]);
}

static double tilt_of(const camera *cam, point heading) {
    return TILT * atan2(cam->y_up ? -heading.y : heading.y, fabs(heading.x));
}

static pose facing(point at, double size, bool left) {
    return pose_scaled(pose_at(at, size / SPRITE_UNITS), left ? -1 : 1, 1);
}

/* 0 until the last step of a chase that ends in a catch, then rising to 1. */
static double pounce_of(const view *v, const tc_chase *chase, moment now) {
    const tc_result *result = tc_chase_result(chase);
    return result->outcome == TC_CAUGHT && now.step == result->steps && !rules_lack_prey(v->rules)
               ? now.part
               : 0;
}

static runner catcher_of(const tc_chase *chase) {
    return (runner){chase, tc_chase_catcher(chase) > 0 ? (size_t)tc_chase_catcher(chase) : 0};
}

static double pounce_by(const view *v, runner fox, moment now) {
    return catcher_of(fox.chase).number == fox.number ? pounce_of(v, fox.chase, now) : 0;
}

double fox_shift_at_catch(const view *v, const camera *cam) {
    const runner fox = {v->sim->chase, 0};
    const moment now = moment_of(fox.chase, cam, v->playhead);
    const double shift = view_shows(v, LAYER_ANIMALS) * pounce_by(v, fox, now) * SHARING_SHIFT;
    return shift * animal_size(cam->tile) * (fox_heading(fox, now.step).x < 0 ? 1 : -1);
}

static bool stands_above_value(const view *v, const camera *cam) {
    return view_shows(v, LAYER_VALUES) &&
           (tile_holds_animal(cam->tile) || v->figure->values == VALUES_BLANK);
}

/* Beside the candidates an animal keeps to its tile even if that is small. A piece is more solid,
 * and always does, down to the least size. */
static stand stand_at(const view *v, const camera *cam, sprite_role role, point centre) {
    const double size =
        fmin(animal_size(cam->tile),
             is_piece(v, role) ? fmax(cam->tile * PIECE_PART, SMALLEST_AT_EDGE) : INFINITY);
    const double lift = is_piece(v, role) && view_shows(v, LAYER_ANIMALS) ? PIECE_LIFT : 0;
    if (stands_above_value(v, cam) && v->figure->values == VALUES_BLANK)
        return (stand){{centre.x, centre.y - cam->tile * BLANK_LIFT},
                       fmin(size, fmax(cam->tile * PART_ABOVE_BLANK, SMALLEST_BESIDE_CANDIDATES))};
    if (stands_above_value(v, cam))
        return (stand){{centre.x, centre.y - size * (VALUE_SHIFT + lift)},
                       size * (SIZE_ABOVE_VALUE - 2 * lift)};
    if (v->small_animals || view_shows(v, LAYER_CANDIDATES) || view_shows(v, LAYER_VALUES))
        return (stand){centre, fmin(size, fmax(cam->tile / BOX_WIDTH, SMALLEST_BESIDE_CANDIDATES))};
    return (stand){centre, size};
}

static point reach_at(const view *v, double pounce) {
    const bool is_wide = is_piece(v, ROLE_PREDATOR) || is_piece(v, ROLE_PREY);
    return point_lerp(REACH, is_wide ? PIECES_REACH_AT_CATCH : REACH_AT_CATCH, pounce);
}

static point moved_inside(const camera *cam, stand spot, point reach) {
    return camera_keep_inside(cam, spot.centre, (point){reach.x * spot.size, reach.y * spot.size});
}

/* At the edge it shrinks rather than leave its tile. */
static stand on_board(const camera *cam, stand spot, point reach) {
    const point moved = moved_inside(cam, spot, reach);
    const double allowed = cam->tile * EDGE_SHIFT;
    const double excess = fmax((fabs(moved.x - spot.centre.x) - allowed) / reach.x,
                               (fabs(moved.y - spot.centre.y) - allowed) / reach.y);
    spot.size = clamp(spot.size - excess, fmin(spot.size, SMALLEST_AT_EDGE), spot.size);
    spot.centre = moved_inside(cam, spot, reach);
    return spot;
}

static double shrunk(const camera *cam, double part, double how_far) {
    return lerp(1, part, how_far * tile_roominess(cam->tile));
}

static double part_at_catch(const view *v, sprite_role role) {
    return is_piece(v, role) ? PIECE_AT_CATCH : SIZE_AT_CATCH;
}

/* In a panel the two of them share one tile, or the fox would seem to be on the tile before. A
 * piece that small could not be made out. */
static double size_at_catch(const view *v, const camera *cam, double size, double pounce) {
    const double fitting = fmax(is_piece(v, ROLE_PREDATOR) ? cam->tile * PIECE_IN_PANEL
                                                           : cam->tile / (2 * REACH_AT_CATCH.x),
                                SMALLEST_AT_CATCH);
    return v->small_animals ? lerp(size, fmin(size, fitting), pounce) : size;
}

/* 1 where two animals are on one tile, falling to 0 a tile apart. */
static double closeness(const camera *cam, point a, point b) {
    return fmax(0, 1 - hypot(a.x - b.x, a.y - b.y) / cam->tile);
}

/* NULL unless a second fox is drawn. */
static const tc_chase *rival_shown(const view *v) {
    return symbol_is_replaced(v, SYMBOL_RIVAL) ? NULL : v->sim->rival;
}

/* The first fox to reach it, of those that chase this very hare. */
static double pounce_on_hare(const view *v, const camera *cam, moment now) {
    const double own = pounce_of(v, v->sim->chase, now);
    if (!rival_shown(v) || v->rules->prey != TC_PREY_STILL)
        return own;
    return fmax(own, pounce_of(v, v->sim->rival, moment_of(v->sim->rival, cam, v->playhead)));
}

static void place_hare(const view *v, const camera *cam, moment now, bool fox_faces_left) {
    const double pounce = pounce_on_hare(v, cam, now);
    const double hit = clamp((pounce - IMPACT) / (1 - IMPACT), 0, 1);
    stand spot = stand_at(v, cam, ROLE_PREY, now.prey);
    spot.size =
        size_at_catch(v, cam, spot.size * shrunk(cam, part_at_catch(v, ROLE_PREY), pounce), pounce);
    spot = on_board(cam, spot, reach_at(v, pounce));
    const double size = spot.size;
    const tc_chase *chase = v->sim->chase;
    const int32_t pace = v->rules->prey_pace;
    const point hop = offset(tc_chase_prey(chase, now.step - 1), tc_chase_prey(chase, now.step));
    const point run = offset(tc_chase_prey(chase, now.step - pace), tc_chase_prey(chase, now.step));
    /* It watches the fox, unless it is running. */
    const bool left = run.x != 0 && hit == 0 ? run.x < 0 : !fox_faces_left;
    const bool piece = is_piece(v, ROLE_PREY);
    const double own_size = piece ? 1 : HARE_SIZE;
    const pose thrown =
        pose_moved(facing(spot.centre, size, !left), hit * (piece ? PIECE_ASIDE : HARE_THROWN), 0);
    const pose at = pose_scaled(pose_turned(thrown, hit * HARE_TIPPED), -own_size, own_size);
    const int32_t hops = now.step / pace - 1;
    draw_actor(v->list, v->theme, actor_of(v, ROLE_PREY), at,
               (gait){PI * (hops % 2 + now.part), hop.x != 0 || hop.y != 0, 0, hit > 0});
    if (hit > 0)
        draw_outline(v->list, pose_scaled(facing(spot.centre, size, fox_faces_left), hit, hit),
                     SPARKS, (paint){.stroke = v->theme->line, .width = SPARK_WIDTH});
}

/* It gathers speed after standing, and pulls up before a wait. */
static double effort_of(runner fox, moment now) {
    if (!fox_moves(fox, now.step))
        return 0;
    const double starting = fox_moves(fox, now.step - 1) ? 1 : RUN_UP * now.part;
    const double stopping = fox_moves(fox, now.step + 1) ? 1 : RUN_UP * (1 - now.part);
    return fmin(1, fmin(starting, stopping));
}

/* In print there are no colours to tell a second fox by, so it is white. */
static theme fox_colors(const view *v, int32_t method) {
    theme colors = *v->theme;
    if (method != NO_METHOD) {
        colors.fur = v->theme->is_grey ? colors.cream : theme_method(v->theme, method).walked;
        colors.fur_shade = color_mix(colors.fur, colors.contour, FUR_SHADE);
    }
    return colors;
}

/* Two foxes on one tile stand one behind the other. */
static stand fox_stand(const view *v, const camera *cam, runner fox, moment now) {
    const bool is_rival = fox.chase == v->sim->rival;
    const tc_chase *other = is_rival ? v->sim->chase : rival_shown(v);
    const double sharing =
        other && fox.number == 0
            ? closeness(cam, now.predator, moment_of(other, cam, v->playhead).predator)
            : 0;
    const double pounce = pounce_by(v, fox, now);
    stand spot = stand_at(v, cam, ROLE_PREDATOR, now.predator);
    if (fox.number > 0)
        spot.size = lerp(fmin(spot.size * PACK_PART, fmax(cam->tile * PACK_SIZE, SMALLEST_IN_PACK)),
                         spot.size, pounce);
    const double shift = sharing * SHARING_SHIFT;
    const double leap = sin(PI * pounce) * LEAP_HEIGHT / SPRITE_UNITS;
    const point reach = reach_at(v, pounce);
    spot.size *= fmin(shrunk(cam, SIZE_SHARING, sharing),
                      shrunk(cam, part_at_catch(v, ROLE_PREDATOR), pounce));
    spot.size = size_at_catch(v, cam, spot.size, pounce);
    spot = on_board(cam, spot, (point){reach.x, fmax(reach.y, REACH.y + shift + leap)});
    spot.centre.y += (is_rival ? -shift : shift) * spot.size;
    return spot;
}

static void place_fox(const view *v, const camera *cam, runner fox, moment now, actor who,
                      const theme *colors) {
    const point heading = fox_heading(fox, now.step);
    const stand spot = fox_stand(v, cam, fox, now);
    const double pounce = pounce_by(v, fox, now);
    const double leap = sin(PI * pounce);
    const double time = now.step - 1 + now.part + (double)fox.number * OUT_OF_STEP;
    const double tilt =
        lerp(tilt_of(cam, fox_heading(fox, now.step - 1)), tilt_of(cam, heading), now.part);
    const double upright = fmax(pounce, tile_roominess(cam->tile));
    const pose ground = facing(spot.centre, spot.size, heading.x < 0);
    const double short_by = sprite_is_piece(who.look) ? PIECE_ASIDE : FOX_LANDS_SHORT;
    const pose at = pose_turned(pose_moved(ground, -pounce * short_by, -leap * LEAP_HEIGHT),
                                tilt * (1 - upright));
    /* On a large tile it is seen to stand at each step. */
    const double settling = lerp(1, sin(PI * now.part), tile_roominess(cam->tile));
    const double effort = effort_of(fox, now) * (1 - pounce) * settling;
    /* Pixel art shrinks by whole steps, and one step down would leave a speck in a panel. */
    const double regained =
        v->small_animals && who.look && who.look->kind == SPRITE_PNG
            ? fmin(MOST_REGAINED, stand_at(v, cam, ROLE_PREDATOR, now.predator).size / spot.size)
            : 1;
    const double grown = lerp(1, regained, pounce);
    draw_actor(v->list, colors, who, pose_scaled(at, grown, grown),
               (gait){PI * time, effort, leap, pounce >= 1});
}

static double marker_radius(const camera *cam) {
    return fmax(cam->tile * MARKER_PART, SMALLEST_MARKER);
}

/* `part` is of the usual radius. It makes room for a value as an animal does. */
static stand marker_stand(const view *v, const camera *cam, point centre, double part) {
    const double room = stands_above_value(v, cam) ? SIZE_ABOVE_VALUE : 1;
    const stand spot = {stand_at(v, cam, ROLE_PREDATOR, centre).centre,
                        2 * marker_radius(cam) * part * room};
    return on_board(cam, spot, REACH);
}

static void draw_marker(const view *v, stand spot, color fill) {
    mark_animal(v, spot.centre, spot.size / 2, fill);
}

static bool is_in_view(const camera *cam, point centre) {
    return box_has(cam->viewport, centre);
}

/* A marker that can lie under another is larger, so that both show. */
static void place_runner(const view *v, const camera *cam, runner fox) {
    const moment now = moment_of_fox(fox.chase, fox.number, cam, v->playhead);
    const bool in_pack = fox.number > 0;
    const bool is_rival = fox.chase == v->sim->rival;
    if (!is_in_view(cam, now.predator) || (!in_pack && view_has_no_chase(v)))
        return;
    theme colors = fox_colors(v, is_rival ? rival_method(v->rules) : NO_METHOD);
    colors.fur = in_pack && !is_rival ? pack_fur(v->theme) : colors.fur;
    const actor who = {.look = v->figure->style.sprites[ROLE_PREDATOR], .is_marked = is_rival};
    const double part = in_pack ? PACK_PART : is_rival ? LARGER_MARKER : 1;
    const double face = fmax(SMALLEST_FACE, fmin(cam->tile * FACE_SIZE, animal_size(cam->tile)));
    if (!view_shows(v, LAYER_ANIMALS))
        draw_marker(v, marker_stand(v, cam, now.predator, part), colors.fur);
    else if (in_pack && pack_is_crowd(fox.chase) && pounce_by(v, fox, now) == 0)
        draw_in_crowd(v->list, &colors, who, now.predator, face);
    else
        place_fox(v, cam, fox, now, who, &colors);
}

void draw_predator(const view *v, const camera *cam) {
    place_runner(v, cam, (runner){v->sim->chase, 0});
}

void draw_rival(const view *v, const camera *cam) {
    if (v->sim->rival)
        place_runner(v, cam, (runner){v->sim->rival, 0});
}

void draw_rival_prey(const view *v, const camera *cam) {
    if (!v->sim->rival)
        return;
    const moment own = moment_of(v->sim->chase, cam, v->playhead);
    const moment rivals = moment_of(v->sim->rival, cam, v->playhead);
    const bool is_covered = closeness(cam, rivals.prey, own.prey) == 1 ||
                            closeness(cam, rivals.prey, own.predator) == 1 ||
                            closeness(cam, rivals.prey, rivals.predator) == 1;
    if (is_in_view(cam, rivals.prey) && !is_covered)
        mark_rival_prey(v, rivals.prey, 3 * marker_radius(cam));
}

bool pack_is_crowd(const tc_chase *chase) {
    return tc_chase_pack_size(chase) > MAX_DRAWN_WHOLE;
}

color pack_fur(const theme *colors) {
    return colors->is_grey ? colors->hare_shade
                           : color_mix(colors->fur, colors->fur_shade, PACK_SHADE);
}

/* The one that pounces comes last, in front of the others. */
static void place_pack(const view *v, const camera *cam, const tc_chase *chase) {
    const runner catcher = catcher_of(chase);
    for (size_t number = 1; number <= tc_chase_pack_size(chase); number++)
        if (number != catcher.number)
            place_runner(v, cam, (runner){chase, number});
    if (catcher.number > 0)
        place_runner(v, cam, catcher);
}

void draw_pack(const view *v, const camera *cam) {
    place_pack(v, cam, v->sim->chase);
}

void draw_rival_pack(const view *v, const camera *cam) {
    if (v->sim->rival)
        place_pack(v, cam, v->sim->rival);
}

void draw_pack_swatch(const view *v, point centre, double size) {
    theme colors = *v->theme;
    colors.fur = pack_fur(v->theme);
    draw_in_crowd(v->list, &colors, actor_of(v, ROLE_PREDATOR), centre, size);
}

box pack_fox_box(const view *v, const camera *cam, size_t number) {
    const double side = fmax(cam->tile * PACK_SIZE,
                             pack_is_crowd(v->sim->chase) ? SMALLEST_FACE : SMALLEST_IN_PACK);
    return box_around(moment_of_fox(v->sim->chase, number, cam, v->playhead).predator, side, side);
}

void draw_prey(const view *v, const camera *cam) {
    const runner catcher = catcher_of(v->sim->chase);
    const moment now = moment_of_fox(catcher.chase, catcher.number, cam, v->playhead);
    const double caught = closeness(cam, now.predator, now.prey);
    if (view_has_no_chase(v) || rules_lack_prey(v->rules) || !is_in_view(cam, now.prey))
        return;
    if (view_shows(v, LAYER_ANIMALS))
        place_hare(v, cam, now, fox_heading(catcher, now.step).x < 0);
    else
        draw_marker(v, marker_stand(v, cam, now.prey, 1 - caught / 2), v->theme->hare);
}

static box animal_box(const view *v, const camera *cam, sprite_role role, point centre) {
    const stand spot = on_board(cam, stand_at(v, cam, role, centre), REACH);
    const stand marker = marker_stand(v, cam, centre, 1);
    return view_shows(v, LAYER_ANIMALS)
               ? box_around(spot.centre, spot.size * BOX_WIDTH,
                            spot.size * (is_piece(v, role) ? BOX_WIDTH : BOX_HEIGHT))
               : box_around(marker.centre, marker.size, marker.size);
}

int animal_boxes(const view *v, const camera *cam, int64_t playhead, box boxes[MAX_ANIMALS]) {
    const moment now = moment_of(v->sim->chase, cam, playhead);
    int count = 0;
    boxes[count++] = animal_box(v, cam, ROLE_PREDATOR, now.predator);
    boxes[count++] = animal_box(v, cam, ROLE_PREY, now.prey);
    if (rival_shown(v))
        boxes[count++] =
            animal_box(v, cam, ROLE_PREDATOR, moment_of(v->sim->rival, cam, playhead).predator);
    return count;
}

void draw_fox_on(const view *v, const camera *cam, point centre, point heading, double size_factor,
                 int32_t method) {
    const stand spot = stand_at(v, cam, ROLE_PREDATOR, centre);
    const theme colors = fox_colors(v, method);
    draw_fox(v->list, &colors,
             pose_turned(facing(spot.centre, spot.size * size_factor, heading.x < 0),
                         tilt_of(cam, heading) * (1 - tile_roominess(cam->tile))),
             (gait){0});
}

void draw_hare_on(const view *v, const camera *cam, point centre, point heading,
                  double size_factor) {
    const stand spot = stand_at(v, cam, ROLE_PREY, centre);
    draw_hare(v->list, v->theme,
              facing(spot.centre, spot.size * size_factor * HARE_SIZE, heading.x < 0), (gait){0});
}
