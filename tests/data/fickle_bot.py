"""Plays the first free cell. On its second move it does what its file is named after."""
import os
import subprocess
import sys
import time
from pathlib import Path

HABIT = Path(__file__).stem
taken: set[tuple[int, int]] = set()
width, height, moves = 0, 0, 0


def note(file: str, line: object) -> None:
    with open(file, "a", encoding="utf-8") as log:
        print(line, file=log)


def move() -> None:
    x, y = next((x, y) for y in range(height) for x in range(width) if (x, y) not in taken)
    habit = HABIT if moves > 0 else "none"
    if habit == "hangs":
        note("pids", subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"]).pid)
        time.sleep(600)
    if habit == "crashes":
        raise ValueError("no move in mind")
    while habit == "floods":
        sys.stdout.write("MESSAGE " * 9000)
    if habit == "repeats":
        x, y = min(taken)
    if habit == "strays":
        x = -1
    taken.add((x, y))
    print("MESSAGE thinking \x1b[2J hard")
    print("ERROR tired" if habit == "gives up" else f"{x},{y}", end="\r\n")


note("pids", os.getpid())
for line in sys.stdin:
    note("heard", line.strip())
    command, *words = line.replace(",", " ").split()
    if command in ("START", "RECTSTART"):
        width, height = int(words[0]), int(words[-1])
        print("ERROR only 20" if HABIT == "refuses" else "OK")
    elif command == "ABOUT":
        print(f'name="{"=1+1]" if HABIT == "formula" else "Fickle"}", version="1"')
    elif command == "RESTART":
        print("UNKNOWN command")
    elif command.isdigit():
        taken.add((int(command), int(words[0])))
    elif command in ("BEGIN", "TURN", "DONE"):
        if command == "TURN":
            taken.add((int(words[0]), int(words[1])))
        move()
        moves += 1
