#include "window/desk.h"

#include "export/still.h"
#include "view/figure.h"

static void report(desk *d, bool saved, const char *name, const problem *why) {
    const language in = app_language(d->app);
    app_notify(d->app, !saved,
               saved ? SAY(in, "notice.saved", name) : SAY(in, "notice.not-saved", why->text));
}

static void save_figure(desk *d) {
    const app *a = d->app;
    char name[PATH_SIZE];
    problem why;
    figure plan;
    draw_list list = {0};
    bool saved = figure_plan(&plan, &a->story, a->fonts, &why);
    if (saved) {
        figure_draw(&plan, playhead_at(player_step(&a->player)), &list);
        saved = still_save(&list, (destination){.folder = d->out_dir}, name, &why);
    }
    draw_free(&list);
    report(d, saved, name, &why);
}

static void save_window(desk *d) {
    char name[PATH_SIZE];
    problem why;
    app_settle(d->app);
    report(d, still_save(app_draw(d->app), (destination){.folder = d->out_dir}, name, &why), name,
           &why);
}

void desk_serve(desk *d, request wanted) {
    switch (wanted) {
    case REQUEST_PNG: save_figure(d); break;
    case REQUEST_WINDOW_PNG: save_window(d); break;
    case REQUEST_NONE:
    case REQUEST_QUIT: break;
    }
}
