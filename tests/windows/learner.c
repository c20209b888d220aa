/* A learner's program for Windows. `learner WAY [WORDS] x0 y0 x1 y1` goes wrong in that way. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static void print_line(char **numbers) {
    long at[4];
    for (int i = 0; i < 4; i++)
        at[i] = strtol(numbers[i], NULL, 10);
    const long dx = at[2] - at[0];
    const long dy = at[3] - at[1];
    const long steps = max(labs(dx), labs(dy));
    for (long i = 0; i <= steps; i++)
        printf("%ld %ld\n", at[0] + (steps ? MulDiv(dx, i, steps) : 0),
               at[1] + (steps ? MulDiv(dy, i, steps) : 0));
}

static void leave_a_child(void) {
    char command[] = "learner.exe hangs";
    PROCESS_INFORMATION started;
    CreateProcessA(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL,
                   &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA)}, &started);
}

int main(int count, char **words) {
    const char *way = words[1];
    if (strcmp(way, "hangs") == 0)
        Sleep(INFINITE);
    if (strcmp(way, "strays") == 0)
        RaiseException(STATUS_ACCESS_VIOLATION, 0, 0, NULL);
    if (strcmp(way, "divides") == 0)
        RaiseException(STATUS_INTEGER_DIVIDE_BY_ZERO, 0, 0, NULL);
    if (strcmp(way, "lingers") == 0)
        leave_a_child();
    while (strcmp(way, "floods") == 0)
        puts("1 1");
    if (strcmp(way, "echoes") == 0) {
        for (int i = 2; i < count - 4; i++)
            fprintf(stderr, "[%s]", words[i]);
        return 1;
    }
    print_line(words + count - 4);
    return 0;
}
