"""A request to the REST API as a plain value, and the ways of answering one."""

import json
from dataclasses import dataclass

from aiohttp import web

SEND = "POST /channels/{channel_id}/messages"
EDIT = "PATCH /channels/{channel_id}/messages/{message_id}"
START_THREAD = "POST /channels/{channel_id}/messages/{message_id}/threads"
RESPOND = "POST /interactions/{interaction_id}/{interaction_token}/callback"
EDIT_ORIGINAL = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original"
OPEN_DM = "POST /users/@me/channels"
WHO_AM_I = "GET /users/@me"
EXCHANGE = "POST /oauth2/token"
INSTANCE = "GET /applications/{application_id}/activity-instances/{instance_id}"
EDIT_APPLICATION = "PATCH /applications/@me"
SYNC = "PUT /applications/{application_id}/commands"


@dataclass
class Call:
    route: str
    """The method and the path, as the OpenAPI spec writes them."""
    ids: dict
    """The values of the path's placeholders."""
    query: dict
    body: dict | list | None
    uploads: int
    authorization: str | None
    content_type: str = ""
    status: int | None = None
    """None until it is answered."""

    @property
    def token(self):
        """The interaction's token, for a call that is made with one and not as the bot."""
        return self.ids.get("interaction_token") or self.ids.get("webhook_token")


class ApiError(Exception):
    def __init__(self, status, code, message):
        self.status, self.code, self.message = status, code, message

    def json(self):
        return {"code": self.code, "message": self.message}


async def read_call(route, request):
    body, uploads = None, 0
    if request.content_type == "multipart/form-data":
        form = await request.post()
        body = json.loads(form["payload_json"])
        uploads = sum(name.startswith("files[") for name in form)
    elif request.content_type == "application/x-www-form-urlencoded":
        body = dict(await request.post())
    elif request.can_read_body:
        body = await request.json()
    ids, query = dict(request.match_info), dict(request.query)
    authorization = request.headers.get("Authorization")
    return Call(route, ids, query, body, uploads, authorization, request.content_type)


def respond(body, status=200, headers=None):
    """discord.py reads JSON only with no charset, and takes a 429 without `Via` for an IP ban."""
    headers = {"Via": "1.1 google", **(headers or {})}
    if body is None:
        return web.Response(status=204, headers=headers)
    data = json.dumps(body).encode()
    return web.Response(body=data, status=status, headers=headers, content_type="application/json")
