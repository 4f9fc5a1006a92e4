"""A breadth-first search to build on. It reads a grid of # . S E, and prints a trace.

    python3 search.py <maze.txt | mazewave verify -a bfs maze.txt
    mazewave check --task search -- python3 search.py

A digit is floor that costs so much to enter. Can you make this Dijkstra's search, and then A*?
"""

import sys
from collections import deque

Cell = tuple[int, int]


def main() -> None:
    grid = {(x, y): c for y, row in enumerate(sys.stdin) for x, c in enumerate(row.rstrip())}
    start = next(cell for cell in grid if grid[cell] == "S")
    distance: dict[Cell, int] = {start: 0}
    parent: dict[Cell, Cell] = {}
    frontier = deque([start])
    while frontier:
        x, y = cell = frontier.popleft()
        print("take", x, y)
        if grid[cell] == "E":
            print("route", x, y)
            while cell in parent:
                cell = parent[cell]
                print("route", *cell)
            return
        for beside in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            if grid.get(beside, "#") != "#" and beside not in distance:
                distance[beside] = distance[cell] + 1
                parent[beside] = cell
                frontier.append(beside)
                print("queue", *beside, distance[beside])
    print("no route")


main()
