"""Seeded scenes that between them use every rule."""
import random

CHOICES = {
    "method": "bresenham basic float intercept astar jps hunt field",
    "compare": "none none none basic hunt",
    "tie": "step stay symmetric",
    "corners": "block cut",
    "ways": "8 8 4",
    "prey": "still still flee wander evade",
    "prey-pace": "1 2 3",
    "replan": "moved always never steady",
    "theme": "dark light print",
    "lang": "en zh",
    "form": "integer d e",
    "step": "0 0 last",
    "show": "grid inspector candidates,deltas values numbers search field sight",
}


def random_scene(seed):
    rng = random.Random(seed)
    cols, rows = rng.randint(3, 24), rng.randint(3, 16)
    ground = rng.choice([".", "......#", "...#", ".....#259"])
    board = [[rng.choice(ground) for _ in range(cols)] for _ in range(rows)]
    tiles = rng.sample([(col, row) for col in range(cols) for row in range(rows)], 5)
    for col, row in tiles:
        board[row][col] = "."
    names = [f"{col},{row}" for col, row in tiles]
    lines = [f"{key} = {rng.choice(values.split())}" for key, values in CHOICES.items()]
    lines += [f"start = {names[0]}", f"end = {names[1]}", f"seed = {rng.getrandbits(64)}",
              "max-steps = 60"]
    if rng.random() < 0.25:
        lines.append("pack = " + " ".join(names[2:]))
    return "\n".join(lines + ["map:"] + ["".join(row) for row in board]) + "\n"
