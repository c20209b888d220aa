/* The controls on screen. One list of them is both drawn and hit. */
#pragma once

#include "app/actions.h"
#include "ui/icons.h"
#include "view/view.h"

typedef enum {
    WIDGET_BUTTON,
    WIDGET_AREA,   /* drawn by whoever placed it */
    WIDGET_ITEM,   /* a row of a menu */
    WIDGET_HEADING /* names the rows below it; with no label, a rule */
} widget_kind;

typedef struct {
    widget_kind kind;
    box area;
    box strip; /* for ACT_SEEK: from the first step to the last */
    action action;
    phrase label;
    icon icon;
    const char *tip; /* a key of the language tables; if NULL, the action's name */
    bool on, disabled;
    bool inviting; /* has a dot, to catch the eye */
} widget;

enum { MOST_WIDGETS = 96, NO_WIDGET = -1, BUTTON_HEIGHT = 30, BUTTON_GAP = 4, GROUP_GAP = 14 };

typedef struct {
    widget items[MOST_WIDGETS];
    int count;
} widgets;

widget button(action what, icon picture, const char *label);
double widget_width(const view *v, const widget *item);
void widgets_add(widgets *all, widget item, box area);
/* These take the widget's width, and a gap, off one end of `row`. */
void widgets_add_left(widgets *all, const view *v, box *row, widget item);
void widgets_add_right(widgets *all, const view *v, box *row, widget item);
int widgets_hit(const widgets *all, point at); /* the topmost, or NO_WIDGET */
void widget_draw(const view *v, const widget *item, bool hovered);
/* The backing of a menu, tooltip, notice or sheet. */
void draw_card(const view *v, box area);
