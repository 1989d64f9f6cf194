"""Random mazes, dug by a depth-first walk."""

from random import Random


def maze_rows(width: int, height: int, seed: int, loops: float) -> list[str]:
    """Rooms stand where x and y are both even, and the walk opens doors between them.

    >>> maze_rows(5, 3, seed=0, loops=1)
    ['.....', '.#.#.', '.....']
    """
    random, free, path = Random(seed), {(0, 0)}, [(0, 0)]
    while path:
        x, y = path[-1]
        around = (x - 2, y), (x, y - 2), (x + 2, y), (x, y + 2)
        unseen = [
            (u, v) for u, v in around if 0 <= u < width and 0 <= v < height and (u, v) not in free
        ]
        if unseen:
            u, v = random.choice(unseen)
            free |= {((x + u) // 2, (y + v) // 2), (u, v)}
            path.append((u, v))
        else:
            path.pop()
    doors = [(x, y) for y in range(height) for x in range(width) if (x + y) % 2]
    free.update(door for door in doors if random.random() < loops)
    free |= {(width - 1, height - 1), (width - 1, (height - 1) // 2 * 2)}  # an even size's corner
    return ["".join(".#"[(x, y) not in free] for x in range(width)) for y in range(height)]
