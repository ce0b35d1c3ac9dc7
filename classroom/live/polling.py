"""Presence for tablets without a socket. Each poll counts as being there for a little longer."""

import asyncio
from concurrent.futures import Future

from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.lessons.callers import pupil_of
from classroom.live.hub import hub
from classroom.live.messages import PresenceMessage, PresentPupil, Whereabouts
from classroom.live.news import Moved
from classroom.live.relay import PROCESS
from classroom.web.endpoints import operation

# A tablet polls every second and a half, and on bad Wi-Fi may miss a few turns.
STAY_SECONDS = 8

# By the id that stands in for a socket's. Only the event loop touches it.
_departures: dict[str, asyncio.TimerHandle] = {}


def _arrive(move: Moved, answer: Future[PresenceMessage]) -> None:
    if departure := _departures.get(move.socket_id):
        departure.cancel()
    loop = asyncio.get_running_loop()
    _departures[move.socket_id] = loop.call_later(STAY_SECONDS, _depart, move)
    hub().publish([move])
    answer.set_result(hub().rooms[move.lesson_id].present_with(move))


def _depart(move: Moved) -> None:
    del _departures[move.socket_id]
    hub().publish([Moved(move.lesson_id, move.group_id, move.socket_id, None)])


class PresenceView(APIView):
    @operation("Say where you are, and learn where your teammates are")
    def post(self, request: Request, body: Whereabouts) -> PresenceMessage:
        pupil = pupil_of(request)
        here = PresentPupil(id=pupil.id, nickname=pupil.nickname, **dict(body))
        stand_in = PROCESS + pupil.group_id + pupil.id
        move = Moved(pupil.group.lesson_id, pupil.group_id, stand_in, here)
        answer = Future[PresenceMessage]()
        hub().from_thread(_arrive, move, answer)
        return answer.result(STAY_SECONDS)
