#include "formats/steps/tokens.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

bool span_next_line(text_span *rest, text_span *line) {
    if (rest->at >= rest->end)
        return false;
    *line = (text_span){rest->at, rest->at + strcspn(rest->at, "\n")};
    rest->at = line->end < rest->end ? line->end + 1 : rest->end;
    return true;
}

phrase span_excerpt(text_span quoted) {
    phrase whole = {""};
    utf8_append(whole.text, sizeof whole.text, quoted.at, (size_t)(quoted.end - quoted.at));
    return phrase_excerpt(whole.text);
}

/* As in 1.0e+01, which is how NumPy saves a 10. */
static bool read_with_exponent(const char **at, int32_t *value) {
    const double limit = 1e9;
    char *end;
    const double exact = strtod(*at, &end);
    const bool fits = exact > -limit && exact < limit;
    *value = fits ? (int32_t)exact : 0;
    *at = end;
    return fits && (double)*value == exact;
}

bool number_read(const char **at, int32_t *value) {
    enum { LIMIT = 100000000 };
    const char *next = *at;
    const bool negative = *next == '-';
    bool usable = true;
    int32_t size = 0;
    for (next += negative || *next == '+'; is_digit(*next); next++) {
        usable = usable && size < LIMIT;
        size = usable ? size * 10 + (*next - '0') : 0;
    }
    if (*next == '.' && is_digit(next[1]))
        for (next++; is_digit(*next); next++)
            usable = usable && *next == '0';
    if (is_one_of(*next, "eE") && is_digit(next[1 + is_one_of(next[1], "+-")]))
        return read_with_exponent(at, value);
    *value = negative ? -size : size;
    *at = next;
    return usable;
}

bool number_refuse(const char *at, int32_t line, problem *error) {
    text_span number = {at, at};
    number_read(&number.end, &(int32_t){0});
    return fail(error, "problem.steps-not-whole", digits(line), span_excerpt(number).text);
}

typedef struct {
    const char *text;
    unsigned meaning;
} known_word;

// clang-format off
static const known_word ENGLISH[] = {
    {"x", WORD_X}, {"xk", WORD_X}, {"xi", WORD_X}, {"col", WORD_X}, {"column", WORD_X},
    {"y", WORD_Y}, {"yk", WORD_Y}, {"yi", WORD_Y}, {"row", WORD_Y},
    {"step", WORD_COUNTER | WORD_MOVE}, {"tick", WORD_COUNTER | WORD_MOVE},
    {"turn", WORD_COUNTER | WORD_MOVE}, {"frame", WORD_COUNTER | WORD_MOVE},
    {"iteration", WORD_COUNTER | WORD_MOVE}, {"move", WORD_COUNTER | WORD_MOVE},
    {"moves", WORD_MOVE}, {"moved", WORD_MOVE}, {"moving", WORD_MOVE},
    {"fox", WORD_FOX}, {"predator", WORD_FOX}, {"enemy", WORD_FOX}, {"monster", WORD_FOX},
    {"ghost", WORD_FOX}, {"hunter", WORD_FOX}, {"chaser", WORD_FOX},
    {"prey", WORD_PREY}, {"hare", WORD_PREY}, {"rabbit", WORD_PREY}, {"player", WORD_PREY},
    {"hero", WORD_PREY}, {"target", WORD_PREY}, {"goal", WORD_PREY},
    {"dx", WORD_MEASURE}, {"dy", WORD_MEASURE}, {"delta", WORD_MEASURE}, {"slope", WORD_MEASURE},
    {"size", WORD_MEASURE}, {"width", WORD_MEASURE}, {"height", WORD_MEASURE},
    {"steps", WORD_MEASURE}, {"total", WORD_MEASURE}, {"length", WORD_MEASURE},
    {"lab", WORD_MEASURE}, {"velocity", WORD_MEASURE}, {"direction", WORD_MEASURE},
    {"start", WORD_START | WORD_REMARK}, {"starts", WORD_START | WORD_REMARK},
    {"starting", WORD_START | WORD_REMARK}, {"initial", WORD_START | WORD_REMARK},
    {"spawned", WORD_START | WORD_REMARK},
    {"from", WORD_REMARK}, {"between", WORD_REMARK}, {"end", WORD_REMARK}, {"ending", WORD_REMARK},
    {"endpoints", WORD_REMARK}, {"final", WORD_REMARK}, {"destination", WORD_REMARK},
    {"caught", WORD_REMARK}, {"reached", WORD_REMARK}, {"arrived", WORD_REMARK},
    {"wall", WORD_REMARK}, {"entered", WORD_REMARK},
    {"enter", WORD_PROMPT}, {"input", WORD_PROMPT}};

static const known_word CHINESE[] = {
    {"列", WORD_X}, {"行", WORD_Y}, {"第", WORD_COUNTER | WORD_MOVE},
    {"步骤", WORD_COUNTER | WORD_MOVE}, {"移动", WORD_MOVE},
    {"狐狸", WORD_FOX}, {"敌人", WORD_FOX}, {"怪物", WORD_FOX}, {"追击者", WORD_FOX},
    {"兔", WORD_PREY}, {"猎物", WORD_PREY}, {"玩家", WORD_PREY}, {"目标", WORD_PREY},
    {"起点", WORD_START | WORD_REMARK}, {"终点", WORD_REMARK}, {"从", WORD_REMARK},
    {"到达", WORD_REMARK}, {"追上", WORD_REMARK}, {"Δx", WORD_MEASURE}, {"Δy", WORD_MEASURE},
    {"输入", WORD_PROMPT}};
// clang-format on

/* The first byte of a Greek letter, or of a Chinese character. */
bool word_starts(const char *at) {
    const uint8_t first = (uint8_t)*at;
    return is_letter(*at) || first == 0xCE || (first >= 0xE4 && first <= 0xE9);
}

static unsigned chinese_read(const char **at) {
    for (int i = 0; i < COUNT(CHINESE); i++) {
        const size_t size = strlen(CHINESE[i].text);
        if (strncmp(*at, CHINESE[i].text, size) == 0) {
            *at += size;
            return CHINESE[i].meaning;
        }
    }
    utf8_next(at);
    return 0;
}

unsigned word_read(const char **at) {
    if (!is_letter(**at))
        return chinese_read(at);
    char lower[16] = "";
    size_t size = 0;
    const char *next = *at;
    do {
        if (size < sizeof lower - 1)
            lower[size++] = (char)(*next | ('a' - 'A'));
        next++;
    } while (is_letter(*next) && !(*next < 'a' && next[-1] >= 'a'));
    *at = next;
    for (int i = 0; i < COUNT(ENGLISH); i++)
        if (*ENGLISH[i].text == *lower && strcmp(ENGLISH[i].text, lower) == 0)
            return ENGLISH[i].meaning;
    return 0;
}
