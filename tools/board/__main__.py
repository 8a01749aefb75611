"""Measure the touch board, with its server in a process of its own, on loopback."""

from tools.board.parts import PARTS
from tools.comparing import compare

if __name__ == "__main__":
    compare("board", PARTS, __doc__)
