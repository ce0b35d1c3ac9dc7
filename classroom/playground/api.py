"""The playground needs no sign-in and stores nothing."""

from rest_framework.request import Request

from classroom.boards.splits import Trial
from classroom.playground import practice
from classroom.playground.limits import LimitedView
from classroom.playground.practice import Practice, SettledSketch, Sketch, SketchTrial
from classroom.teaching.planes import PlaneStudy
from classroom.web.endpoints import operation


class PlaygroundView(LimitedView):
    @operation("Practice points, with the computer's tree at every depth")
    def get(self, request: Request, query: Practice) -> PlaneStudy:
        return practice.practice_study(query)


class SketchView(LimitedView):
    @operation("A tree's counts and scores on practice points, and one node's split table")
    def post(self, request: Request, body: Sketch) -> SettledSketch:
        return practice.settle_sketch(body)


class SketchTrialView(LimitedView):
    @operation("What a question would give on practice points")
    def post(self, request: Request, body: SketchTrial) -> Trial:
        return Trial(feature=body.feature, gap=practice.try_on_sketch(body))
