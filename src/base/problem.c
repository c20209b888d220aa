#include "base/problem.h"

#include "base/utf8.h"

#include <errno.h>
#include <string.h>

const char STANDARD_INPUT[] = "standard input";

static sentence worded(language in, const char *const *parts) {
    enum { MAX_PARTS = 10 };
    const sentence input = tr_sentence(in, "problem.standard-input");
    const char *own[MAX_PARTS + 1] = {0};
    for (int i = 0; i < MAX_PARTS && parts[i]; i++)
        own[i] = parts[i] == STANDARD_INPUT ? input.text : parts[i];
    return translate(in, own);
}

/* Messages quote the user's files, which must not be able to drive a terminal. */
static void store(problem *error, language in, const sentence *words) {
    char *text = in == LANG_ZH ? error->chinese : error->text;
    *text = '\0';
    utf8_append(text, PROBLEM_SIZE, words->text, SIZE_MAX);
    utf8_make_printable(text);
}

void problem_make(problem *error, bool usage, const char *const *parts) {
    const sentence words[] = {worded(LANG_EN, parts), worded(LANG_ZH, parts)};
    error->usage = usage;
    store(error, LANG_EN, &words[LANG_EN]);
    store(error, LANG_ZH, &words[LANG_ZH]);
}

/* The prefix gets half the space, so that a long file name cannot push out the cause. */
void problem_wrap(problem *error, const char *const *parts) {
    for (language in = LANG_EN; in < LANG_COUNT; in++) {
        const sentence prefix = worded(in, parts);
        sentence whole = {""};
        utf8_append(whole.text, PROBLEM_SIZE / 2, prefix.text,
                    strlen(prefix.text) - strlen("{cause}"));
        sentence_add(&whole, problem_text(error, in), SIZE_MAX);
        store(error, in, &whole);
    }
}

void problem_from_errno(problem *error) {
    // clang-format off
    static const struct { int code; const char *key; } known[] = {
        {EACCES, "problem.eacces"}, {EBUSY, "problem.ebusy"}, {EILSEQ, "problem.eilseq"},
        {EEXIST, "problem.eexist"}, {EFBIG, "problem.efbig"}, {EINVAL, "problem.einval"},
        {EIO, "problem.eio"}, {EISDIR, "problem.eisdir"}, {ELOOP, "problem.eloop"},
        {EMFILE, "problem.emfile"}, {ENAMETOOLONG, "problem.enametoolong"},
        {ENFILE, "problem.enfile"}, {ENOENT, "problem.enoent"}, {ENOMEM, "problem.enomem"},
        {ENOSPC, "problem.enospc"}, {ENOTDIR, "problem.enotdir"}, {ENOTEMPTY, "problem.enotempty"},
        {EPERM, "problem.eperm"}, {EPIPE, "problem.epipe"}, {EROFS, "problem.erofs"},
        {ETXTBSY, "problem.etxtbsy"}, {EXDEV, "problem.exdev"},
#if defined(EDQUOT) && defined(ESTALE)
        {EDQUOT, "problem.edquot"}, {ESTALE, "problem.estale"},
#endif
    };
    // clang-format on
    const int code = errno;
    const char *key = "problem.system-error";
    for (int i = 0; i < COUNT(known); i++)
        if (known[i].code == code)
            key = known[i].key;
    problem_set(error, false, key, strerror(code), digits(code));
    errno = code;
}

const char *problem_text(const problem *error, language in) {
    return in == LANG_ZH ? error->chinese : error->text;
}
