"""Drive the real cogs and a real file through the simulator. See `docs/performance.md`."""

from tools.comparing import compare
from tools.loading.parts import PARTS

if __name__ == "__main__":
    compare("loading", PARTS, __doc__)
