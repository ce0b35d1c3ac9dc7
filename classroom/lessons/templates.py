"""The ready lessons: one TOML file each in fixtures/lessons/."""

import tomllib
from functools import cache
from importlib.resources import files

from classroom.lessons.shapes import RuleChange, Script
from classroom.web.refusals import NotFound
from classroom.web.shapes import Shape, Text


class Timing(Shape):
    minutes: int
    text: Text


class ExpectedAnswer(Shape):
    question: Text
    answer: Text


class Guide(Shape):
    summary: Text
    timing: list[Timing]
    answers: list[ExpectedAnswer]


class ReadySample(Shape):
    id: str
    title: Text
    rows: tuple[int, int]


class ReadyDeal(Shape):
    """Either a share and a seed, or ranges of rows that include both ends."""

    test_share: float | None = None
    seed: int | None = None
    test: tuple[int, int] | None = None
    samples: list[ReadySample] = []


class TemplateInfo(Script):
    id: str
    title: Text
    aim: Text
    picture: str
    ages: list[int]
    minutes: int
    dataset: str = ""
    """Empty for a game."""
    rules: RuleChange = RuleChange()
    guide: Guide
    fixed_deal: bool = False
    """Its samples need its own test cards, so it takes no test share."""


class Template(TemplateInfo):
    position: int
    deal: ReadyDeal = ReadyDeal()

    def model_post_init(self, context: object) -> None:
        self.fixed_deal = len(self.deal.samples) > 1


@cache
def templates() -> dict[str, Template]:
    found = [
        Template(id=file.name.removesuffix(".toml"), **tomllib.loads(file.read_text("utf-8")))
        for file in (files("fixtures") / "lessons").iterdir()
        if file.name.endswith(".toml")
    ]
    return {template.id: template for template in sorted(found, key=lambda t: t.position)}


def template_named(template_id: str) -> Template:
    if template_id not in templates():
        raise NotFound("ready lesson", "template")
    return templates()[template_id]
