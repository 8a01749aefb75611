"""What is still under way when the bot closes."""

import asyncio

import pytest

from bot.client import create_bot


@pytest.mark.parametrize("is_stopping", [True, False])
async def test_a_listeners_failure_is_logged_unless_the_bot_has_closed(
    settings, migrated, errors, is_stopping
):
    closed = asyncio.Event()

    async def on_news():
        if is_stopping:
            await closed.wait()
        await bot.service.db.rows("SELECT nothing FROM nowhere")

    async with create_bot(settings) as bot:
        await bot.prepare()
        bot.add_listener(on_news)
        before = asyncio.all_tasks()
        bot.dispatch("news")
        (listener,) = asyncio.all_tasks() - before
        if not is_stopping:
            await listener
    closed.set()
    await listener
    assert ("on_news" in errors.take()) != is_stopping
