#include "simulation/json.h"

#include "base/phrase.h"
#include "scene/methods.h"

enum { PLACES = 10, PREY = -1 };

/* `who` is the number of a predator, or PREY. */
static void print_tiles(FILE *out, const tc_chase *chase, int32_t who) {
    fputc('[', out);
    for (int32_t step = 0; step <= tc_chase_result(chase)->steps && !ferror(out); step++) {
        const tc_tile at =
            who == PREY ? tc_chase_prey(chase, step) : tc_chase_predator(chase, (size_t)who, step);
        fprintf(out, "%s[%d,%d]", step ? "," : "", at.col, at.row);
    }
    fputc(']', out);
}

void json_print(FILE *out, const simulation *sim) {
    const tc_chase *chase = sim->chase;
    const tc_result *result = tc_chase_result(chase);
    fprintf(out, "{\"outcome\": \"%s\", \"steps\": %d, \"walked\": %s, \"deviation\": %s",
            simulation_outcome(sim, chase), result->steps,
            phrase_decimal(result->walked, PLACES).text,
            phrase_decimal(result->deviation, PLACES).text);
    fprintf(out, ", \"cost\": %s,\n \"path\": ", phrase_decimal(tc_chase_cost(chase), PLACES).text);
    print_tiles(out, chase, 0);
    fputs(",\n \"prey\": ", out);
    print_tiles(out, chase, PREY);
    fputs(",\n \"pack\": [", out);
    for (int32_t who = 1; who <= (int32_t)tc_chase_pack_size(chase); who++) {
        fputs(who > 1 ? ",\n  " : "\n  ", out);
        print_tiles(out, chase, who);
    }
    fputc(']', out);
    if (tc_chase_pack_size(chase) > 0 && result->outcome == TC_CAUGHT &&
        !rules_lack_prey(&sim->rules))
        fprintf(out, ",\n \"catcher\": %d", tc_chase_catcher(chase));
    fputs("}\n", out);
}
