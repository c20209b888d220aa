#include "web/column_fit.h"

#include "web/browser_metrics.h"

/* In a narrower one the browser shrinks the picture. */
enum { LEAST_COLUMN = 280 };

static void narrow(figure_settings *fitted, double from, double to) {
    fitted->width = (int32_t)to;
    fitted->tile = AUTOMATIC;
    if (fitted->text_size > TYPE_NOTE)
        fitted->text_size = (int32_t)fmax(TYPE_NOTE, floor(fitted->text_size * to / from));
}

bool fit_to_column(figure_layout *layout, figure_settings *fitted, const figure_settings *wanted,
                   const simulation *sim, column space, problem *error) {
    const text_metrics metrics = browser_metrics();
    *fitted = *wanted;
    fitted->scale = (int32_t)lround(space.density * THOUSAND);
    const bool laid_out = figure_lay_out(layout, fitted, sim, metrics, error);
    const double own_width = figure_pixels(layout).x / space.density;
    if (round(own_width) <= space.width)
        return laid_out;
    narrow(fitted, own_width, fmax(space.width, LEAST_COLUMN));
    if (figure_lay_out(layout, fitted, sim, metrics, error))
        return true;
    fitted->text_size = fitted->columns = AUTOMATIC;
    return figure_lay_out(layout, fitted, sim, metrics, error);
}
