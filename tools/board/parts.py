"""Run one part of the benchmark. Only `server.py` and `seating.py` may differ between commits."""

from tools.board import browser, confirm, crowd
from tools.comparing import Part, run_part

PARTS: dict[str, Part] = {
    "browser": lambda folder, tiny: browser.measure(folder, *(1, 0.01) if tiny else ()),
    "confirm": lambda folder, tiny: confirm.measure(folder, *(2, 2) if tiny else ()),
    "crowd": lambda folder, tiny: crowd.measure(folder, *(6, 2) if tiny else ()),
}

if __name__ == "__main__":
    run_part(PARTS)
