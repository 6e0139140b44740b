"""A bot for k in a row. Fill in minimax(). Then, in its folder: tictactree-cli grade-bots ."""
import sys

Cell = tuple[int, int]  # The column and the row, from 0 at the top left.
ME, RIVAL = 1, 2
board: dict[Cell, int] = {}  # Who has each cell that is taken.
lines: list[list[Cell]] = []  # Every row of k cells.
width, height, k = 3, 3, 5


def free_cells() -> list[Cell]:
    return [(x, y) for y in range(height) for x in range(width) if (x, y) not in board]


def has_won(who: int) -> bool:
    return any(board.get(line[0]) == who and all(board.get(cell) == who for cell in line) for line in lines)


def minimax(to_move: int) -> int:
    """What the board is worth with best play: 1 if ME wins, -1 if RIVAL does, 0 for a draw."""
    return 0  # Your search goes here. It can use has_won(), free_cells() and value_of().


def value_of(cell: Cell, who: int) -> int:
    board[cell] = who
    value = minimax(RIVAL if who == ME else ME)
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
        best = max(free_cells(), key=lambda cell: value_of(cell, ME)) if board else (width // 2, height // 2)
        board[best] = ME
        print(f"{best[0]},{best[1]}", flush=True)
    elif command == "END":
        break
