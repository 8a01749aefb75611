"""Rate limits, with Discord's headers. It publishes only the global figure; we assume the rest."""

import math
import time
import zlib
from dataclasses import dataclass

from tests.wire.standin.calls import RESPOND, START_THREAD, respond

GLOBAL = 50, 1
"""Requests, and the seconds in which they may be made."""
IN_A_CHANNEL = 5, 5
THREADS_IN_A_CHANNEL = 50, 300
WITH_A_TOKEN = 5, 2


@dataclass
class Bucket:
    limit: int
    seconds: float
    used: int = 0
    resets_at: float = 0

    def take(self):
        now = time.monotonic()
        if now >= self.resets_at:
            self.used, self.resets_at = 0, now + self.seconds
        self.used += 1
        return self.used <= self.limit

    @property
    def wait(self):
        return math.ceil(max(self.resets_at - time.monotonic(), 0) * 1000) / 1000


class Limits:
    def __init__(self):
        self._global = Bucket(*GLOBAL)
        self._buckets = {}
        self._blocked_until = 0
        self.exceeded = []
        """The routes of the calls that earned a 429 by going too fast."""

    def block_globally(self, seconds):
        """As when another program has used up the bot's allowance."""
        self._blocked_until = time.monotonic() + seconds

    def apply(self, call, proceed):
        """Answer with a 429, or else with `proceed()`."""
        if call.token is None:
            if (wait := self._blocked_until - time.monotonic()) > 0:
                return too_many_requests(wait, "global")
            if not self._global.take():
                self.exceeded.append(call.route)
                return too_many_requests(self._global.wait, "global")
        bucket = self._bucket(call)
        if bucket is None:
            return proceed()
        if bucket.take():
            response = proceed()
        else:
            self.exceeded.append(call.route)
            response = too_many_requests(bucket.wait, "user")
        response.headers["X-RateLimit-Limit"] = str(bucket.limit)
        response.headers["X-RateLimit-Remaining"] = str(max(bucket.limit - bucket.used, 0))
        response.headers["X-RateLimit-Reset"] = f"{time.time() + bucket.wait:.3f}"
        response.headers["X-RateLimit-Reset-After"] = str(bucket.wait)
        response.headers["X-RateLimit-Bucket"] = f"{zlib.crc32(call.route.encode()):x}"
        return response

    def _bucket(self, call):
        resource = call.token or call.ids.get("channel_id")
        if resource is None or call.route == RESPOND:
            return None
        if call.route == START_THREAD:
            size = THREADS_IN_A_CHANNEL
        else:
            size = WITH_A_TOKEN if call.token else IN_A_CHANNEL
        return self._buckets.setdefault((call.route, resource), Bucket(*size))


def too_many_requests(seconds, scope):
    headers = {"Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": scope}
    if scope == "global":
        headers["X-RateLimit-Global"] = "true"
    body = {"message": "You are being rate limited.", "retry_after": seconds}
    return respond(body | {"global": scope == "global"}, 429, headers)
