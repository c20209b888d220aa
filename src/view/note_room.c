#include "view/note_room.h"

#include "view/note_placement.h"

#include <stdlib.h>

/* With more than these, a little more room would not help. */
enum { MOST_NOTES_GIVEN_ROOM = 100, MOST_COLLISIONS = 12 };
enum { FAIR_COST = 150 /* of a place */, ROOM_COST = 2 /* of each unit of height */ };

typedef struct {
    int colliding;
    double excess; /* what the places cost beyond what is fair */
} crowding;

static crowding crowding_of(const view *v, const camera *cam) {
    const int count = view_shows(v, LAYER_NOTES) ? notes_count(v->figure->notes) : 0;
    note_place *places = count > 0 ? notes_place(v, cam, NULL, count) : NULL;
    crowding found = {0};
    for (int i = 0; places && i < count; i++) {
        found.colliding += places[i].collides;
        found.excess += fmax(0, places[i].cost - FAIR_COST);
    }
    free(places);
    return found;
}

int notes_colliding(const view *v, const camera *cam) {
    return crowding_of(v, cam).colliding;
}

double notes_room_below(const view *v, const camera *cam) {
    static const double rooms[] = {16, 32, 56, 88, 128, 192, 320};
    if (notes_count(v->figure->notes) > MOST_NOTES_GIVEN_ROOM)
        return 0;
    const crowding as_it_is = crowding_of(v, cam);
    double least = as_it_is.colliding < MOST_COLLISIONS ? as_it_is.excess : 0;
    double best = 0;
    for (int i = 0; i < COUNT(rooms) && ROOM_COST * rooms[i] < least; i++) {
        camera taller = *cam;
        taller.frame.h += rooms[i];
        const double cost = crowding_of(v, &taller).excess + ROOM_COST * rooms[i];
        best = cost < least ? rooms[i] : best;
        least = fmin(cost, least);
    }
    return best;
}
