"""Says so when the server falls behind: in the log, and on every screen."""

import asyncio
import logging
import time

from classroom.boards import writer
from classroom.live.hub import hub
from classroom.live.messages import Signal

LATE_SECONDS = 1
SAY_EVERY = 5

BUSY = Signal(type="busy").model_dump_json()

logger = logging.getLogger(__name__)


async def watch() -> None:
    while True:
        due = time.monotonic() + 0.25
        await asyncio.sleep(0.25)
        late = max(time.monotonic() - due, writer.delay())
        if late > LATE_SECONDS:
            logger.warning("The server is busy: answers are %.1f s late.", late)
            for socket in hub().sockets():
                await socket.tell(BUSY)
            await asyncio.sleep(SAY_EVERY)
