#include "draw/outline.h"

#include <stdlib.h>

pose pose_at(point origin, double unit) {
    return (pose){origin, {unit, 0}, {0, unit}};
}

static point direction(pose base, double x, double y) {
    return (point){x * base.x.x + y * base.y.x, x * base.x.y + y * base.y.y};
}

point pose_point(pose base, double x, double y) {
    const point offset = direction(base, x, y);
    return (point){base.origin.x + offset.x, base.origin.y + offset.y};
}

pose pose_moved(pose base, double x, double y) {
    return (pose){pose_point(base, x, y), base.x, base.y};
}

pose pose_turned(pose base, double radians) {
    return (pose){base.origin, direction(base, cos(radians), sin(radians)),
                  direction(base, -sin(radians), cos(radians))};
}

pose pose_scaled(pose base, double x, double y) {
    return (pose){base.origin, direction(base, x, 0), direction(base, 0, y)};
}

static double unit_of(pose at) {
    return hypot(at.y.x, at.y.y);
}

void draw_outline(draw_list *list, pose at, const char *outline, paint how) {
    path_verb verb = PATH_MOVE;
    while (*outline) {
        char *rest;
        const long x = strtol(outline, &rest, 10);
        if (rest != outline) {
            const long y = strtol(rest, &rest, 10);
            draw_node(list, verb, pose_point(at, (double)x, (double)y));
            verb = verb == PATH_MOVE ? PATH_LINE : verb;
            outline = rest;
            continue;
        }
        const char letter = *outline++;
        if (letter == 'Z')
            draw_node(list, PATH_CLOSE, at.origin);
        else if (letter != ' ')
            verb = letter == 'M' ? PATH_MOVE : letter == 'C' ? PATH_CURVE : PATH_LINE;
    }
    how.width *= unit_of(at);
    draw_path(list, how);
}

void draw_dot(draw_list *list, pose at, double x, double y, double radius, color fill) {
    draw_circle(list, pose_point(at, x, y), radius * unit_of(at), (paint){.fill = fill});
}
