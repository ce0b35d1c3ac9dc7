"""Tablets that edit on a fixed schedule, whether or not the server keeps up."""

import asyncio
import gc
import json
import os
import random
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
from websockets.exceptions import ConnectionClosed

from tests.benchmarks.live.contenders import PATHS

EDIT_EVERY = 2
GRACE = 20
# Parsing each board would make the client the bottleneck.
COMMANDS = re.compile(r'"commands": ?\[([^\]]*)\]')
REVISION = re.compile(r'"revision": ?(\d+)')


@dataclass
class Result:
    tablets: int
    edits: int
    refused: int
    lost: int
    median_ms: float
    p99_ms: float
    cpu_ms: float
    megabytes: float
    said_busy: bool

    @property
    def holds(self):
        return self.lost == self.refused == 0 and self.p99_ms <= 100


def family(pid):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [pid, *children]


def cpu_seconds(pid):
    stats = (
        Path(f"/proc/{one}/stat").read_text().rpartition(")")[2].split() for one in family(pid)
    )
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    statuses = (Path(f"/proc/{one}/status").read_text() for one in family(pid))
    return sum(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) for status in statuses) / 1000


class School:
    def __init__(self, contender):
        self.contender, self.tablets, self.listeners = contender, [], []
        self.ids, self.chance = count(), random.Random(0)
        # By command: when it was due, and how many teammates still lack it.
        self.waiting, self.delays, self.refused, self.said_busy = {}, [], 0, False

    async def grow_to(self, tablets):
        while len(self.tablets) < tablets:
            wall, groups = await self.contender.seat_class()
            for group in groups:
                self.tablets += zip(group, PATHS, strict=True)
            sockets = [(s, True) for group in groups for s in group] + [(wall, False)] * bool(wall)
            self.listeners += [asyncio.create_task(self.listen(*socket)) for socket in sockets]

    async def listen(self, socket, is_tablet):
        with suppress(ConnectionClosed):
            async for text in socket:
                found = COMMANDS.search(await self.contender.decode(socket, text))
                self.said_busy |= text == '{"type":"busy"}'
                if '"type":"refused"' in text:
                    self.refused += bool(self.waiting.pop(json.loads(text)["id"], None))
                elif found and is_tablet:
                    socket.revision = REVISION.search(text)
                    for id in found[1].split(","):
                        self.arrived(id.strip(' "'))

    def arrived(self, id):
        if edit := self.waiting.get(id):
            edit[1] -= 1
            if not edit[1]:
                self.delays.append(time.perf_counter() - self.waiting.pop(id)[0])

    async def edit(self, tablets, seconds, every=EDIT_EVERY):
        """An edit's delay runs from when it was due until the whole group has the board."""
        await self.grow_to(tablets)
        await asyncio.sleep(1)
        gc.collect()
        gc.disable()
        self.waiting, self.delays, self.refused, self.said_busy = {}, [], 0, False
        turns = [(self.chance.random() * every, *tablet) for tablet in self.tablets[:tablets]]
        turns.sort(key=lambda turn: turn[0])
        start, cpu = time.perf_counter(), cpu_seconds(self.contender.pid)
        for lap in range(round(seconds / every)):
            for offset, socket, path in turns:
                due = start + lap * every + offset
                await asyncio.sleep(max(0, due - time.perf_counter()))
                await self.send(socket, path, due)
        deadline = time.perf_counter() + GRACE
        while self.waiting and time.perf_counter() < deadline:
            await asyncio.sleep(0.05)
        gc.enable()
        lost = len(self.waiting)
        edits = len(self.delays) + self.refused + lost
        median, p99 = np.percentile(self.delays or [np.inf], [50, 99]) * 1000
        cpu = (cpu_seconds(self.contender.pid) - cpu) * 1000 / edits
        memory = megabytes(self.contender.pid)
        return Result(tablets, edits, self.refused, lost, median, p99, cpu, memory, self.said_busy)

    async def send(self, socket, path, due):
        id = f"e{next(self.ids)}"
        threshold = self.chance.randrange(400) / 10
        command = {"type": "split", "id": id, "path": path, "feature": "protein_g"}
        if seen := getattr(socket, "revision", None):
            command["revision"] = int(seen[1])
        self.waiting[id] = [due, len(PATHS)]
        with suppress(ConnectionClosed):
            await socket.send(self.contender.encode(socket, command | {"threshold": threshold}))
