"""The real page in Chromium, on a slow network: what it loads, and what a player waits for."""

import asyncio
import shutil
from pathlib import Path
from statistics import median

from playwright.async_api import Browser, Page, Request, async_playwright

from bot.web.assets import Assets
from tools.board.hosting import LOOPBACK, PATIENCE, free_port, hosted, url_of
from tools.board.latency import delaying
from tools.board.scripts import script
from tools.board.seating import seat

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
"""Without one, Playwright's own is used."""
_ONLY_LOOPBACK = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"
_MOVABLE = "#places button:enabled:visible"
_MOST_STEPS = 4


async def measure(folder: Path, turns: int = 20, round_trip: float = 0.3) -> dict[str, float]:
    [seated] = await seat(folder / "portes.db", [script(0)])
    port = free_port()
    addresses = [f"{url_of(port)}/#key={key}&match={seated.match_id}&in=en" for key in seated.keys]
    async with (
        hosted("server", folder / "portes.db", url_of(port)) as host,
        delaying(port, host.port, round_trip),
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM, args=[_ONLY_LOOPBACK]) as chrome,
    ):
        requests: list[Request] = []
        pages = [await _phone(chrome) for _ in addresses]
        pages[0].on("requestfinished", lambda request: requests.append(request))
        await asyncio.gather(*(page.goto(to) for page, to in zip(pages, addresses, strict=True)))
        for _ in range(turns):
            await _take_turn(await _next_mover(pages))
        await _next_mover(pages)
        timed = [await page.evaluate("stopwatch") for page in pages]
        sizes = [await request.sizes() for request in requests]
    touches, confirms, sent = (
        [value for each in timed for value in each[name]]
        for name in ("touches", "confirms", "sent")
    )
    long_waits = [wait for wait in touches + confirms if wait >= 1000 * round_trip]
    loaded = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    return {
        "round trip added, ms": 1000 * round_trip,
        "turns": len(confirms),
        "touches": len(touches),
        "touch to a checker moving, median ms": median(touches),
        "touch to a checker moving, slowest ms": max(touches),
        "Confirm to the new state, median ms": median(confirms),
        "waits of a round trip or more, a turn": len(long_waits) / len(confirms),
        "drafts and `seen` sent but not waited for, a turn": (
            (sent.count("draft") + sent.count("seen")) / len(confirms)
        ),
        "files loaded": len(sizes),
        "loaded, with headers, kB": loaded / 1000,
        "every file that is served, compressed, kB": _all_files() / 1000,
    }


async def _phone(chrome: Browser) -> Page:
    """In a context of its own, so with an empty cache."""
    page = await chrome.new_page(viewport={"width": 360, "height": 740}, has_touch=True)
    page.set_default_timeout(1000 * PATIENCE)
    await page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
    return page


async def _next_mover(pages: list[Page]) -> Page:
    """Wait until the last play has been played out, and one page has a checker to move."""
    async with asyncio.timeout(PATIENCE):
        while True:
            for page in pages:
                if await page.locator(_MOVABLE).count():
                    return page
            await asyncio.sleep(0.1)


async def _take_turn(page: Page) -> None:
    """Touch the rearmost point that can move, until the play is whole."""
    confirm = page.locator("#confirm")
    for _ in range(_MOST_STEPS):
        if await confirm.is_disabled():
            await page.locator(_MOVABLE).first.tap(force=True)
    await confirm.tap()


def _all_files() -> int:
    """More than any one visit loads, as it has both languages."""
    assets = Assets()
    return sum(len(asset.compressed) for asset in (assets.page, *assets.files.values()))
