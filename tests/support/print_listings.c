/* Prints each of the inspector's listings as the body of a function. */
#include "view/listing.h"

#include <stdio.h>

int main(void) {
    static const char *const names[] = {"integer", "d", "e", "float"};
    for (listing which = LISTING_INTEGER; which <= LISTING_FLOAT; which++)
        for (int stay = 0; stay <= 1; stay++)
            printf("static void %s_%s(walk *w, int dx, int dy) {\n%s}\n", names[which],
                   stay ? "stay" : "step", listing_text(which, stay).text);
    printf("static void basic(walk *w, int col, int row, int to_col, int to_row) {\n%s}\n",
           listing_text(LISTING_BASIC, false).text);
    return fflush(stdout) != 0;
}
