#include "lesson/questions.h"

#include "lesson/ask_choice.h"
#include "lesson/ask_code.h"
#include "lesson/ask_explore.h"
#include "lesson/ask_number.h"
#include "lesson/ask_search.h"
#include "lesson/ask_slider.h"
#include "lesson/ask_tile.h"
#include "lesson/ask_watch.h"

const question *question_of(page_id id) {
    static const question *const kinds[] = {&ASK_WATCH, &ASK_END,      &ASK_CHOICE,  &ASK_NUMBER,
                                            &ASK_WALK,  &ASK_PICK,     &ASK_EXPLORE, &ASK_SLIDER,
                                            &ASK_LOOP,  &ASK_FUNCTION, &ASK_SEARCH};
    for (int i = 0; i < COUNT(kinds); i++)
        if (page_says(id, "kind", kinds[i]->name))
            return kinds[i];
    return NULL;
}
