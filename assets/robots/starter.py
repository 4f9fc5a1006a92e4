"""A robot to build on. It keeps its left hand on the wall, and never stops.

    mazewave robot garden -a left -- python3 starter.py

mazewave-robots(7) lists every command.
"""

import sys


def ask(command: str) -> str:
    """Sends a command and waits for its reply. Without the flush, none would come.

    Commands that draw, such as setColor, have no reply: just print them.
    """
    print(command, flush=True)
    return input()


def log(text: str) -> None:
    """Standard output is for commands alone."""
    print(text, file=sys.stderr)


def is_wall(side: str) -> bool:
    return ask("wall" + side) == "true"


log(f"The maze is {ask('mazeWidth')} x {ask('mazeHeight')}.")
if not is_wall("Back"):  # in the open, so first find a wall and put its back to it
    while not is_wall("Front"):
        ask("moveForward")
    ask("turnRight")
    ask("turnRight")
while True:
    if not is_wall("Left"):
        ask("turnLeft")
    while is_wall("Front"):
        ask("turnRight")
    ask("moveForward")
