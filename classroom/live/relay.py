"""Carries news between processes over the channel layer, and notices when some was lost.

Pub/sub keeps nothing. So each process numbers its parcels and sends one at least every second. A
gap, or a silence, means that the database must be read again.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from pydantic import TypeAdapter
from redis import RedisError

from classroom.live.news import News
from classroom.web.ids import new_id

PROCESS = new_id()
GROUP = "treeroom"
BEAT, SILENCE = 1, 4

logger = logging.getLogger(__name__)

_KINDS: dict[str, TypeAdapter[Any]] = {kind.__name__: TypeAdapter(kind) for kind in get_args(News)}


@dataclass
class Peer:
    number: int
    heard: float


class Relay:
    def __init__(
        self,
        layer: Any,
        deliver: Callable[[Sequence[News]], None],
        catch_up: Callable[[str], None],
        own_presence: Callable[[], Sequence[News]],
    ) -> None:
        """`catch_up` is told whose news may have been missed."""
        self._layer, self._deliver = layer, deliver
        self._catch_up, self._own_presence = catch_up, own_presence
        self._outbox: list[News] = []
        self._has_news = asyncio.Event()
        self._wants_presence = False
        self._peers = {PROCESS: Peer(0, time.monotonic())}

    def send(self, news: Sequence[News]) -> None:
        self._outbox += news
        self._has_news.set()

    async def run(self) -> None:
        await asyncio.gather(self._speak(), self._listen(), self._beat())

    async def _speak(self) -> None:
        number = 0
        while await self._has_news.wait():
            self._has_news.clear()
            number += 1
            parcel = {
                "from": PROCESS,
                "number": number,
                "wants_presence": self._wants_presence,
                "news": [(k := type(x).__name__, _KINDS[k].dump_json(x)) for x in self._outbox],
            }
            self._outbox, self._wants_presence = [], False
            try:
                await self._layer.group_send(GROUP, parcel)
            except (RedisError, OSError) as error:
                logger.warning("Redis is away; tablets are kept up to date by reading: %s", error)
                await asyncio.sleep(BEAT)

    async def _listen(self) -> None:
        channel = await self._subscribe()
        while True:
            parcel = await self._layer.receive(channel)
            sender, last = parcel["from"], self._peers.get(parcel["from"])
            self._peers[sender] = Peer(parcel["number"], time.monotonic())
            if last is None or parcel["number"] != last.number + 1:
                self._catch_up(sender)
                self._wants_presence = True
                self.send([])
            if sender != PROCESS:
                self._deliver([_KINDS[kind].validate_json(text) for kind, text in parcel["news"]])
                if parcel["wants_presence"]:
                    self.send(self._own_presence())

    async def _subscribe(self) -> str:
        while True:
            try:
                channel: str = await self._layer.new_channel()
                await self._layer.group_add(GROUP, channel)
                return channel
            except (RedisError, OSError):
                await asyncio.sleep(BEAT)

    async def _beat(self) -> None:
        while True:
            self.send([])
            await asyncio.sleep(BEAT)
            for id, peer in list(self._peers.items()):
                # A process that no longer hears itself has lost Redis, and reads at every beat.
                if time.monotonic() - peer.heard > SILENCE:
                    self._catch_up(id)
                    if id != PROCESS:
                        del self._peers[id]
