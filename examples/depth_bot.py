"""A bot for boards that are too large to search to the end. Fill in evaluate() and minimax().

Then, in its folder: tictactree-cli grade-bots . --board 5x5k4 --depth 3
"""
import sys

Cell = tuple[int, int]  # The column and the row, from 0 at the top left.
ME, RIVAL = 1, 2
DEPTH = 3  # How many moves of either side it looks ahead.
WIN = 1_000_000  # More than any evaluation.
board: dict[Cell, int] = {}  # Who has each cell that is taken.
lines: list[list[Cell]] = []  # Every row of k cells.
width, height, k = 3, 3, 5


def free_cells() -> list[Cell]:
    return [(x, y) for y in range(height) for x in range(width) if (x, y) not in board]


def has_won(who: int) -> bool:
    return any(board.get(line[0]) == who and all(board.get(cell) == who for cell in line) for line in lines)


def evaluate() -> int:
    """A guess at what the board is worth to ME, between -WIN and WIN."""
    return 0  # Your evaluation goes here. You could count the lines that each side can still fill.


def minimax(to_move: int, depth: int) -> int:
    """What the board is worth after `depth` more moves of best play: WIN, -WIN, 0 or evaluate()."""
    return 0  # Your search goes here. It can use has_won(), free_cells() and value_of().


def value_of(cell: Cell, who: int, depth: int) -> int:
    board[cell] = who
    value = minimax(RIVAL if who == ME else ME, depth - 1)
    del board[cell]
    return value


def all_lines() -> list[list[Cell]]:
    cells = [(x, y) for y in range(height) for x in range(width)]
    steps = [(1, 0), (0, 1), (1, 1), (1, -1)]
    rows = [[(x + i * dx, y + i * dy) for i in range(k)] for x, y in cells for dx, dy in steps]
    return [row for row in rows if row[-1] in cells]


# The rest talks to Tic-Tac-Tree. The first move is not searched, since that takes longest.
for text in sys.stdin:
    command, *words = text.upper().replace(",", " ").split() or [""]
    if command in ("START", "RECTSTART"):
        width, height = int(words[0]), int(words[-1])
    if command in ("START", "RECTSTART", "RESTART"):
        board.clear()
        print("OK", flush=True)
    elif command == "INFO" and words[0] == "WIN_LENGTH":
        k = int(words[1])
    elif command == "ABOUT":
        print('name="My bot"', flush=True)
    elif command.isdigit():  # A line between BOARD and DONE: x,y,who.
        board[int(command), int(words[0])] = int(words[1])
    elif command in ("BEGIN", "TURN", "DONE"):
        if command == "TURN":
            board[int(words[0]), int(words[1])] = RIVAL
        lines = all_lines()
        best = max(free_cells(), key=lambda cell: value_of(cell, ME, DEPTH)) if board else (width // 2, height // 2)
        board[best] = ME
        print(f"{best[0]},{best[1]}", flush=True)
    elif command == "END":
        break
