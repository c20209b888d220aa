#include "app/tool.h"

#include "view/animals.h"

enum { LEAST_GRIP = 11 }; /* how near to a tiny animal a press must be */

static const chase_settings *board_of(const editor *ed) {
    return &ed->document.scene.chase;
}

static void move_animal(editor *ed, scene_key animal, tc_tile tile) {
    editor_preview(ed, (scene_edit){EDIT_ANIMAL, .animal = {animal, tile}});
}

static bool check_free(const editor *ed, tc_tile tile) {
    const bool wall = tc_grid_wall(board_of(ed)->grid, tile);
    if (!wall && pack_find(&board_of(ed)->pack, tile) == NO_FOX)
        return true;
    notice_show(
        ed->notice, true,
        tr(editor_language(ed), wall ? "notice.wall" : "notice.taken", tile_text(tile).text));
    return false;
}

bool tool_carries(const tool *hand) {
    return hand->gesture.kind == GESTURE_NOTE || hand->gesture.kind == GESTURE_FRAME ||
           hand->gesture.kind == GESTURE_FOX;
}

void tool_choose(tool *hand, tool_mode mode) {
    hand->mode = mode;
    hand->selected = mode == TOOL_NOTE ? hand->selected : NO_NOTE;
}

void tool_accept(tool *hand, editor *ed) {
    if (hand->gesture.kind == GESTURE_NOTE)
        hand->selected = note_drag_end(&hand->gesture.note, ed);
    if (hand->gesture.kind == GESTURE_STEER)
        steering_end(&hand->gesture.steering, ed);
    else if (hand->gesture.kind != GESTURE_NONE)
        editor_commit(ed);
    hand->gesture = (gesture){.kind = GESTURE_NONE};
}

void tool_cancel(tool *hand, editor *ed) {
    if (hand->gesture.kind != GESTURE_NONE && hand->gesture.kind != GESTURE_STEER)
        editor_move(ed, 0);
    if (hand->gesture.kind == GESTURE_NOTE)
        hand->gesture.kind = GESTURE_NONE; /* or what it has drawn would be added */
    tool_accept(hand, ed);
}

void tool_reset(tool *hand, tc_tile cursor) {
    *hand = (tool){.cursor = cursor, .brush = BRUSH_WALL, .draws = NOTE_ARROW, .selected = NO_NOTE};
}

void tool_begin_steering(tool *hand, editor *ed) {
    tool_choose(hand, TOOL_PLACE);
    hand->gesture = (gesture){GESTURE_STEER, .steering = steering_begin(ed)};
}

static void set_start(tool *hand, editor *ed, tc_tile tile) {
    hand->gesture = (gesture){.kind = GESTURE_NONE};
    if (!check_free(ed, tile))
        return;
    move_animal(ed, KEY_START, tile);
    player_jump(&ed->playback.player, 0);
    hand->gesture = (gesture){GESTURE_AIM, .aim_start = tile};
}

static void set_end(tool *hand, editor *ed) {
    if (!check_free(ed, hand->cursor))
        return;
    move_animal(ed, KEY_END, hand->cursor);
    editor_commit(ed);
    hand->gesture = (gesture){.kind = GESTURE_NONE};
    playback_resume(&ed->playback);
    player_jump(&ed->playback.player, 0);
    player_play(&ed->playback.player);
}

/* The pointer jumps on a fast stroke, and a line fills in the tiles between. */
static void stroke_to(const tool *hand, editor *ed, tc_tile tile) {
    const bool paints = hand->gesture.stroke_paints;
    if (paints && hand->brush != BRUSH_WALL)
        editor_preview(ed, (scene_edit){EDIT_COST, .ground = {hand->cursor, tile, hand->brush}});
    else
        editor_preview(ed, (scene_edit){EDIT_STROKE, .stroke = {hand->cursor, tile, paints}});
}

/* A stroke that starts on what it would paint erases. */
static void begin_stroke(tool *hand, editor *ed, bool erases) {
    const tc_grid *grid = board_of(ed)->grid;
    const bool is_painted = hand->brush == BRUSH_WALL
                                ? tc_grid_wall(grid, hand->cursor)
                                : tc_grid_cost(grid, hand->cursor) == hand->brush;
    const bool paints = !erases && !is_painted;
    hand->gesture = (gesture){GESTURE_STROKE, .stroke_paints = paints};
    stroke_to(hand, ed, hand->cursor);
}

static void place_animal(tool *hand, editor *ed) {
    if (hand->gesture.kind == GESTURE_AIM)
        set_end(hand, ed);
    else
        set_start(hand, ed, hand->cursor);
}

/* The right button deletes a note, as it erases a wall. */
static void press_note(tool *hand, editor *ed, const view *v, board_pointer pointer, bool deletes) {
    const int selected = editor_note(ed, hand->selected) ? hand->selected : NO_NOTE;
    const note_drag drag = note_drag_begin(v, pointer, hand->cursor, selected, hand->draws);
    player_pause(&ed->playback.player);
    hand->selected = drag.draws || deletes ? NO_NOTE : drag.pressed;
    if (deletes)
        editor_delete_note(ed, drag.pressed);
    else
        hand->gesture = (gesture){GESTURE_NOTE, .note = drag};
}

/* A first click on a note selects it. A second edits its text, or labels a tile that it covers. */
static action_id click_asks(const note_drag *drag) {
    if (drag->has_moved)
        return ACT_NONE;
    if (drag->click_edits)
        return ACT_NOTE_TEXT;
    return drag->pressed == NO_NOTE || drag->was_selected ? ACT_NEW_LABEL : ACT_NONE;
}

static bool is_near(board_pointer pointer, point centre) {
    const double side = fmax(pointer.cam->tile, 2 * LEAST_GRIP);
    return box_has(box_around(centre, side, side), pointer.at);
}

/* By the animal itself, or by the tile that it starts from. */
static bool grip_animal(tool *hand, const editor *ed, board_pointer pointer) {
    const camera *cam = pointer.cam;
    const moment now =
        moment_of(ed->playback.sim->chase, cam, player_playhead(&ed->playback.player));
    const bool prey =
        is_near(pointer, now.prey) || is_near(pointer, camera_centre(cam, board_of(ed)->end));
    const bool predator =
        is_near(pointer, now.predator) || is_near(pointer, camera_centre(cam, board_of(ed)->start));
    if (prey || predator)
        hand->gesture = (gesture){GESTURE_GRIP, .grip = {prey ? KEY_END : KEY_START, hand->cursor}};
    return prey || predator;
}

static bool grip_fox(tool *hand, const view *v, board_pointer pointer) {
    const int32_t index = pack_fox_at(v, pointer, hand->cursor);
    if (index != NO_FOX)
        hand->gesture = (gesture){GESTURE_FOX, .fox = {.index = index}};
    return index != NO_FOX;
}

static void press_pack(tool *hand, editor *ed, const view *v, board_pointer pointer, bool removes) {
    if (removes)
        pack_remove_fox(ed, pack_fox_at(v, pointer, hand->cursor));
    else if (!grip_fox(hand, v, pointer))
        pack_add_fox(ed, hand->cursor);
}

/* A click removes the fox only with the Pack tool. Otherwise it is the first of the two clicks. */
static void release_fox(tool *hand, editor *ed) {
    const fox_drag drag = hand->gesture.fox;
    tool_accept(hand, ed);
    if (!drag.has_moved && hand->mode == TOOL_PACK)
        pack_remove_fox(ed, drag.index);
    else if (!drag.has_moved)
        set_start(hand, ed, hand->cursor);
}

void tool_press(tool *hand, editor *ed, const view *v, board_pointer pointer, mouse_button which) {
    if (tool_carries(hand)) {
        tool_accept(hand, ed); /* which the keyboard began */
    } else if (hand->mode == TOOL_NOTE) {
        press_note(hand, ed, v, pointer, which == BUTTON_RIGHT);
    } else if (hand->mode == TOOL_PICTURE) {
        hand->gesture =
            (gesture){GESTURE_FRAME, .frame = frame_drag_begin(ed, pointer, hand->cursor)};
    } else if (hand->gesture.kind == GESTURE_STEER) {
        steering_click(&hand->gesture.steering, ed->playback.sim, hand->cursor);
        steering_start(&hand->gesture.steering, &ed->playback.player);
    } else if (hand->mode == TOOL_WALL) {
        begin_stroke(hand, ed, which == BUTTON_RIGHT);
    } else if (hand->mode == TOOL_PACK) {
        press_pack(hand, ed, v, pointer, which == BUTTON_RIGHT);
    } else if (which == BUTTON_RIGHT) {
        set_end(hand, ed);
    } else if (hand->gesture.kind == GESTURE_AIM ||
               !(grip_animal(hand, ed, pointer) || grip_fox(hand, v, pointer))) {
        place_animal(hand, ed);
    }
}

/* An animal that moves is where it is dropped only at step 0. */
static void begin_drag(tool *hand, editor *ed) {
    player *clock = &ed->playback.player;
    const bool moves =
        hand->gesture.grip.animal == KEY_START || board_of(ed)->prey != TC_PREY_STILL;
    hand->gesture.kind = GESTURE_DRAG;
    player_seek(clock, moves ? 0 : player_position(clock));
}

void tool_move(tool *hand, editor *ed, tc_tile cursor) {
    gesture *doing = &hand->gesture;
    if (doing->kind == GESTURE_GRIP && !tile_equals(cursor, doing->grip.tile))
        begin_drag(hand, ed);
    if (doing->kind == GESTURE_DRAG)
        move_animal(ed, doing->grip.animal, cursor);
    else if (doing->kind == GESTURE_STROKE)
        stroke_to(hand, ed, cursor);
    else if (doing->kind == GESTURE_AIM && !tile_equals(cursor, hand->cursor))
        move_animal(ed, KEY_END, cursor);
    else if (doing->kind == GESTURE_FOX && !tile_equals(cursor, hand->cursor))
        fox_drag_move(&doing->fox, ed, cursor);
    else if (doing->kind == GESTURE_FRAME)
        frame_drag_move(&doing->frame, ed, cursor);
    else if (doing->kind == GESTURE_NOTE && !note_drag_move(&doing->note, ed, cursor))
        tool_cancel(hand, ed);
    hand->cursor = cursor;
}

action_id tool_release(tool *hand, editor *ed, board_pointer pointer) {
    const action_id asked =
        hand->gesture.kind == GESTURE_NOTE ? click_asks(&hand->gesture.note) : ACT_NONE;
    switch (hand->gesture.kind) {
    case GESTURE_GRIP: set_start(hand, ed, hand->gesture.grip.tile); break;
    case GESTURE_AIM:
        /* A hand slips a little during a click, which on tiny tiles must not count as a drag. */
        if (!is_near(pointer, camera_centre(pointer.cam, hand->gesture.aim_start)))
            set_end(hand, ed);
        break;
    case GESTURE_FOX: release_fox(hand, ed); break;
    case GESTURE_DRAG:
    case GESTURE_NOTE:
    case GESTURE_FRAME:
    case GESTURE_STROKE: tool_accept(hand, ed); break;
    case GESTURE_NONE:
    case GESTURE_STEER: break;
    }
    return asked;
}

action_id tool_click(tool *hand, editor *ed, const view *v, const camera *cam, bool holds) {
    const board_pointer pointer = {cam, camera_centre(cam, hand->cursor), .by_key = true};
    if (tool_carries(hand))
        return tool_release(hand, ed, pointer);
    if (hand->mode == TOOL_PLACE) {
        place_animal(hand, ed);
        return ACT_NONE;
    }
    tool_press(hand, ed, v, pointer, BUTTON_LEFT);
    const bool stays = hand->mode == TOOL_PICTURE || (holds && tool_carries(hand));
    return stays ? ACT_NONE : tool_release(hand, ed, pointer);
}
