"""A class of bots, played either as fast as it can or at a classroom's pace."""

import time
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NoReturn

from classroom.cli.bots.client import Client, Refused
from classroom.cli.bots.pupil import Bot, Json
from classroom.cli.bots.words import NICKNAMES

# Each pupil looks at their tablet this often, in seconds.
BEAT = 4


class BotClass:
    def __init__(self, server: Client, lesson: Json, pupils: int = 30, seed: int = 0) -> None:
        self.chance = Random(seed)
        groups = [(group["code"], self.chance.randint(2, 5)) for group in lesson["groups"]]
        self.bots = []
        for seat, nickname in enumerate(NICKNAMES[:pupils]):
            code, ambition = groups[seat % len(groups)]
            self.bots.append(Bot(replace(server, token=""), nickname, code, self.chance, ambition))

    def finish(self) -> None:
        """Everybody does all that the lesson's phase asks for. A refusal is a fault here."""
        busy = self.bots
        while busy:
            busy = [bot for bot in busy if bot.act()]

    def live(self) -> NoReturn:
        """Follows whatever the teacher does, for ever."""
        while True:
            for bot in self.bots:
                time.sleep(BEAT / len(self.bots))
                # The teacher may pause, lock, remove or delete at any moment.
                with suppress(Refused, OSError):
                    self._spend_a_moment(bot)

    def _spend_a_moment(self, bot: Bot) -> None:
        luck = self.chance.random()
        if not bot.group:
            if luck < 0.5:
                bot.act()
            return
        view = bot.look()
        lesson = view["lesson"]
        if lesson["phase"] != "building" or lesson["poll_card"] is not None:
            bot.act()
        elif luck < 0.003:
            bot.ask_for_help()
        elif luck < 0.02:
            bot.tinker()
        elif luck < 0.2:
            bot.act()
