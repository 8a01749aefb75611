"""The `portes` command. Each subcommand imports what it needs, so `verify` starts at once."""

import argparse
import asyncio
import logging
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from bot import config, records
from bot.locales import languages, words_for
from bot.store import StorageError, copies
from bot.store.backup import back_up, restore
from bot.textfile import UnreadableFileError, read_text

FAILED, INTERRUPTED = 1, 130
NEEDS_THE_HOST = 78
"""Starting again will not help until someone acts, so a service manager should not retry."""


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return int(options.command(options) or 0)
    except (config.ConfigError, StorageError) as error:
        return _fail(error, NEEDS_THE_HOST)
    except KeyboardInterrupt:
        # It is how a server is stopped. Anything else has not done its work.
        return 0 if options.command in (_run, _demo) else INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="portes", description="Tavli for Discord.")
    parser.add_argument("--version", action="version", version=f"portes {version('portes')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    setup = commands.add_parser("setup", help="take a token, write .env, and print the invite link")
    setup.set_defaults(command=_setup)

    commands.add_parser("run", help="run the bot").set_defaults(command=_run)

    demo = commands.add_parser("demo", help="play in a simulated Discord, with no token")
    demo.add_argument("--language", choices=languages(), default="en")
    demo.add_argument("--port", type=int, help="on this machine; by default any free one")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.set_defaults(command=_demo)

    check = commands.add_parser("check", help="test the installation, even while the bot runs")
    check.add_argument("--online", action="store_true", help="also ask Discord, and try PORTES_URL")
    check.set_defaults(command=_check)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE")
    backup.set_defaults(command=_backup)

    back = commands.add_parser("restore", help="go back to a backup, with the bot stopped")
    back.add_argument("file", type=Path, metavar="FILE")
    back.set_defaults(command=_restore)

    verify = commands.add_parser("verify", help="replay a record from /export and check its dice")
    verify.add_argument("file", type=Path, metavar="FILE")
    verify.add_argument("--hash", help="the dice hash that Discord showed before the match")
    verify.add_argument("--digest", help="the digest under Details on the result in Discord")
    verify.set_defaults(command=_verify)

    review = commands.add_parser("review", help="judge a .mat or .txt match from anywhere, offline")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--language", choices=languages(), default="en")
    review.set_defaults(command=_review)
    return parser


def _setup(options: argparse.Namespace) -> int:
    from bot.hosting.setup import set_up
    from bot.reaching import UnreachableError

    try:
        set_up()
    except UnreachableError as error:
        return _fail(error)
    return 0


def _run(options: argparse.Namespace) -> int:
    from bot import running
    from bot.reaching import UnreachableError

    logging.basicConfig(
        level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    logging.getLogger("discord.client").setLevel(logging.WARNING)
    try:
        asyncio.run(running.run(config.load()))
    except UnreachableError as error:
        return _fail(error)
    return 0


def _demo(options: argparse.Namespace) -> int:
    try:
        from bot import demo
    except ModuleNotFoundError as error:
        return _fail(f'The demo needs {error.name}. In the checkout, run: pip install ".[demo]"')
    try:
        asyncio.run(demo.serve(options.language, options.port, open_browser=not options.no_browser))
    except demo.DemoError as error:
        return _fail(error)
    return 0


def _check(options: argparse.Namespace) -> int:
    from bot.hosting.check import check

    is_well = asyncio.run(check(config.load(), print, online=options.online))
    return 0 if is_well else NEEDS_THE_HOST


def _backup(options: argparse.Namespace) -> None:
    source = config.load().database
    back_up(source, options.file)
    print(f"Copied {source} to {options.file}.")


def _restore(options: argparse.Namespace) -> None:
    database = config.load().database
    replaced = restore(options.file, database)
    print(f"Restored {database.resolve()} from {options.file}.")
    if is_used_up := not options.file.exists():
        print("That copy is now a .bak beside the database, and expires as a backup does.")
    elif options.file.suffix == copies.RESCUED:
        print("That copy holds players' names. Delete it once you have seen the matches go on.")
    if (rescued := copies.rescued(database)).exists():
        print(f"The bot will not start beside {rescued}. To keep what you restored, rename that.")
    if replaced:
        print(f"The database that was there is now {replaced}, and expires as a backup does.")
    elif not is_used_up:
        print("There was no database there before. It is for a bot that runs in this folder.")


def _verify(options: argparse.Namespace) -> int:
    try:
        text = read_text(options.file, records.LARGEST_RECORD)
        (state, commitment), digest, names = records.summarise(text, options.hash, options.digest)
    except UnreadableFileError as error:
        return _fail(error)
    except records.RecordError as error:
        return _fail(f"{options.file}, {error}")
    if options.digest is None:
        print("The record holds together: its plays are legal, and its rolls follow the secret.")
    else:
        print("The record holds: every play is legal, and is the one that the digest vouches for.")
    score = "{}-{}".format(*state.shown_score) + (" (forfeit)" if state.won_by_forfeit else "")
    print(f"Rolls: {sum(state.rolls)}. Final score: {score}.")
    ending = f"by a forfeit ({state.results[-1].cause})" if state.won_by_forfeit else "on the board"
    print(f"{('White', 'Black')[state.winner or 0]} won, {ending}.")
    print(f"Dice hash: {commitment}")
    print(f"Digest: {digest}")
    if options.digest is None:
        print(
            "Not proven: that these are the plays and forfeits that were made. "
            "Compare the digest with the one under Details in Discord, or pass --digest."
        )
    if options.hash is None:
        print(
            "Not proven: that the dice were fixed in advance. "
            "Compare the hash with the one that Discord showed before the match, or pass --hash."
        )
    print(
        "Not proven: the names. The record says that White is {!r} and Black {!r}.".format(*names)
    )
    return 0


def _review(options: argparse.Namespace) -> int:
    try:
        record = records.read(read_text(options.file, records.LARGEST_RECORD))
    except UnreadableFileError as error:
        return _fail(error)
    except records.RecordError as error:
        return _fail(f"{options.file}, {error}")
    from bot import offline_review

    print(offline_review.report(words_for(options.language), record))
    return 0


def _fail(message: object, status: int = FAILED) -> int:
    print(message, file=sys.stderr)
    return status
