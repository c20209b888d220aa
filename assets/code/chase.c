/* Bresenham's chase, in integers, for all eight directions.
 * Run: gcc chase.c -o chase && ./chase 0 0 7 2   Watch: tilechase try chase.c */
#include <stdio.h>
#include <stdlib.h>

void chase(int x, int y, int x1, int y1) {
    int dx = abs(x1 - x), sx = x1 > x ? 1 : -1;
    int dy = abs(y1 - y), sy = y1 > y ? 1 : -1;
    printf("%d %d\n", x, y);
    if (dx > dy) {
        int error = -dx;
        for (int i = 0; i < dx; i++) {
            x += sx; error += 2 * dy;
            if (error >= 0) {
                y += sy; error -= 2 * dx;
            }
            printf("%d %d\n", x, y);
        }
    } else { /* steep: x and y trade places */
        int error = -dy;
        for (int i = 0; i < dy; i++) {
            y += sy; error += 2 * dx;
            if (error >= 0) {
                x += sx; error -= 2 * dy;
            }
            printf("%d %d\n", x, y);
        }
    }
}

/* The limit keeps the doubled distances inside an int. */
static int read_number(const char *text, int *number) {
    char *end;
    long value = strtol(text, &end, 10);
    *number = (int)value;
    return end != text && *end == '\0' && value > -100000000 && value < 100000000;
}

int main(int argc, char **argv) {
    int x0, y0, x1, y1;
    if (argc != 5 || !read_number(argv[1], &x0) || !read_number(argv[2], &y0) ||
        !read_number(argv[3], &x1) || !read_number(argv[4], &y1)) {
        fprintf(stderr, "usage: chase x0 y0 x1 y1 (whole numbers of up to 8 digits)\n");
        return 2;
    }
    chase(x0, y0, x1, y1);
    return 0;
}
