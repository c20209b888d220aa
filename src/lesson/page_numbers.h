/* The numbers of a page's board, by the names that lessons use for them. */
#pragma once

#include "lesson/page.h"

typedef struct {
    fraction value;
    quantity colored_as;
    bool keeps_bottom; /* so that the terms of a sum can be added by eye */
} page_number;

bool page_number_named(const page *p, const char *name, page_number *found);
tc_reason page_reason(const page *p); /* for p->step */
error_form page_form(const page *p);
bool page_is_steep(const page *p);

phrase number_text(page_number number);
phrase plain_fraction_text(fraction value); /* in lowest terms, with halves as ½ */
bool fractions_equal(fraction a, fraction b);
