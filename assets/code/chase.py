"""Bresenham's chase, in integers, for all eight directions.

Run: python3 chase.py 0 0 7 2 (on Windows, py)
Watch it run: tilechase try chase.py
"""
import sys


def chase(x: int, y: int,
          x1: int, y1: int) -> None:
    dx, sx = abs(x1 - x), (1 if x1 > x else -1)
    dy, sy = abs(y1 - y), (1 if y1 > y else -1)
    print(x, y)
    if dx > dy:
        error = -dx
        for _ in range(dx):
            x += sx
            error += 2 * dy
            if error >= 0:
                y += sy
                error -= 2 * dx
            print(x, y)
    else:  # steep: x and y trade places
        error = -dy
        for _ in range(dy):
            y += sy
            error += 2 * dx
            if error >= 0:
                x += sx
                error -= 2 * dy
            print(x, y)


def main() -> int:
    try:
        x0, y0, x1, y1 = (int(word) for word in sys.argv[1:])
    except ValueError:
        print("usage: python3 chase.py x0 y0 x1 y1 (whole numbers)",
              file=sys.stderr)
        return 2
    chase(x0, y0, x1, y1)
    return 0


if __name__ == "__main__":
    sys.exit(main())
