#include "simulation/json.h"

#include "base/phrase.h"
#include "scene/keys.h"

enum { PLACES = 10 };

static void print_json_tiles(FILE *out, const tc_chase *chase, bool prey) {
    fprintf(out, ",\n \"%s\": [", prey ? "prey" : "path");
    for (int32_t step = 0; step <= tc_chase_result(chase)->steps && !ferror(out); step++) {
        const tc_tile at = prey ? tc_chase_prey(chase, step) : tc_chase_path(chase)[step];
        fprintf(out, "%s[%d,%d]", step ? "," : "", at.col, at.row);
    }
    fputc(']', out);
}

void json_print(FILE *out, const simulation *sim) {
    const tc_chase *chase = sim->chase;
    const tc_result *result = tc_chase_result(chase);
    fprintf(out, "{\"outcome\": \"%s\", \"steps\": %d, \"walked\": %s, \"deviation\": %s",
            OUTCOME_NAMES[result->outcome], result->steps,
            phrase_decimal(result->walked, PLACES).text,
            phrase_decimal(result->deviation, PLACES).text);
    print_json_tiles(out, chase, false);
    print_json_tiles(out, chase, true);
    fputs("}\n", out);
}
