"""What Discord refuses and simcord lets through, and the promises that hold for every request."""

import re

import discord
from simcord import BackendError


def check(env, request):
    body = request.json if isinstance(request.json, dict) else {}
    message = body.get("data", body)
    if message.get("content", "…") != "…":
        mentions = message["allowed_mentions"]
        assert not mentions["parse"]
        assert not mentions.get("roles") or "'accept:" in str(message)
        assert len(mentions.get("users", [])) <= (64 if request.method == "POST" else 0)
    if callback := re.fullmatch(r"/interactions/(\d+)/.*", request.path):
        record = env.backend.interactions[int(callback[1])]
        if body["type"] == discord.InteractionResponseType.message_update.value:
            _check_thread(env.backend.channels.get(record.channel_id), "PATCH")
    route = re.fullmatch(r"/channels/(\d+)/messages(/\d+)?(/threads)?", request.path)
    if route and (channel := env.backend.channels.get(int(route[1]))):
        _check_channel(env, channel, request.method, body, makes_thread=bool(route[3]))


def _check_channel(env, channel, method, body, makes_thread):
    if makes_thread:
        assert channel.thread_metadata is None
        assert 1 <= len(body["name"]) <= 100
    _check_thread(channel, method)
    if channel.guild_id and body.get("attachments"):
        rights = env.backend.compute_permissions(
            channel.guild_id, env.backend.bot_user.id, channel.id
        )
        if not discord.Permissions(rights).attach_files:
            raise BackendError(403, 50013, "Missing Permissions")


def _check_thread(channel, method):
    if thread := channel and channel.thread_metadata:
        if thread.locked:
            raise BackendError(403, 160005, "Thread is locked")
        if thread.archived and method == "PATCH":
            raise BackendError(400, 50083, "Thread is archived")
        thread.archived = False
