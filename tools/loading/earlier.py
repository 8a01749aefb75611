"""An earlier commit, set up to be measured in the same way as the present code."""

import io
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[2]
_KEPT = "server.py", "history.py"
"""They know the service and the schema, so each commit uses its own."""


def check_out(commit: str, folder: Path) -> None:
    """The commit's code with today's benchmark. Raises `LookupError` if it cannot be had."""
    command = ["git", "archive", "--format=zip", "--end-of-options", commit]
    archive = subprocess.run(
        [*command, "bot", "cogs", "tools/__init__.py", "tools/loading"],
        cwd=ROOT,
        capture_output=True,
    )
    if archive.returncode:
        raise LookupError(f"{commit} cannot be measured: {archive.stderr.decode().strip()}")
    with ZipFile(io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    for path in ROOT.glob("tools/loading/*.py"):
        if path.name not in _KEPT:
            shutil.copy(path, folder / path.relative_to(ROOT))
