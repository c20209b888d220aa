/* One line of text that can be typed, clicked into and selected. */
#pragma once

#include "base/phrase.h"
#include "base/utf8.h"
#include "draw/style.h"
#include "ui/event.h"

enum { FIELD_HEIGHT = 32, FIELD_MOST_CHARACTERS = 500 };
enum { FIELD_SIZE = UTF8_MAX * FIELD_MOST_CHARACTERS + 1 };

typedef struct {
    char text[FIELD_SIZE];
    int most;             /* characters */
    size_t caret, anchor; /* in bytes; the selection lies between them */
    phrase composing;     /* what an input method has so far */
    box area;
    bool right_to_left; /* so the left arrow goes forward; as it was when last placed */
    double slide;       /* how far the text has moved left to keep the caret in view */
} text_field;

void field_set(text_field *field, const char *text, int most); /* up to FIELD_MOST_CHARACTERS */
/* Replaces the selection. False, with nothing changed, if the text would be too long. */
bool field_insert(text_field *field, const char *text);
void field_key(text_field *field, event input);
void field_copy_selection(const text_field *field, char copy[FIELD_SIZE]);

double field_width(const text_field *field, text_metrics metrics); /* that would show it all */
void field_place(text_field *field, text_metrics metrics, box area);
/* One click places the caret, two select a word and three everything. */
void field_press(text_field *field, text_metrics metrics, point at, int clicks);
void field_drag(text_field *field, text_metrics metrics, point at);
void field_draw(const text_field *field, draw_list *list, const control_colors *colors,
                const char *placeholder);
