"""Features, values, labels and questions in words, as the screens put them."""

from functools import cached_property

import trees
from classroom.datasets.answers import answers_of
from classroom.lessons.models import Group
from classroom.reports.sheets.figures import SOFT
from classroom.reports.sheets.marks import MARKS, Label, marked
from classroom.reports.texts import Words
from classroom.teaching.screens.cards import FeatureInfo, Legend

YES_OR_NO = {"yes", "no"}


def group_name(group: Group, words: Words) -> str:
    by_number = group.name == f"Group {group.number}"
    return words("group_number", number=group.number) if by_number else group.name


class Names:
    def __init__(self, legend: Legend, words: Words) -> None:
        self.legend, self.words = legend, words
        self.features: dict[str, FeatureInfo] = {f.name: f for f in legend.features}
        self.answers = {f.name: answers_of(f.categories) for f in legend.features}

    @cached_property
    def labels(self) -> dict[str, Label]:
        labels = self.legend.labels
        titles = [self.words.text(label.title) or self._word(label.value) for label in labels]
        return marked([label.value for label in labels], titles)

    def label(self, value: str) -> Label:
        """A leaf keeps a label that was chosen for it, even after the last card has lost it."""
        return self.labels.get(value) or Label(self._word(value), MARKS["dot"], SOFT)

    def feature(self, name: str) -> str:
        about = self.features.get(name)
        return (about and self.words.text(about.title)) or name

    def value(self, name: str, value: float | str | None) -> str:
        about = self.features[name]
        if value is None:
            return self.words("no_value")
        if isinstance(value, str):
            word = self.answers[name].get(value, value)
            return self.words.text(about.value_titles.get(value)) or self._word(word)
        return self.words.number(value) + (f"\xa0{about.unit}" if about.unit else "")

    def question(self, question: trees.Question) -> str:
        name, title = question.feature, self.feature(question.feature)
        # A survey's column is a question already.
        lead = f"{title[:-1]}:" if title.endswith("?") else title
        if isinstance(question, trees.AtMost):
            return f"{lead} ≤\xa0{self.value(name, question.threshold)}?"
        # A game's questions are in no legend.
        categories = self.features[name].categories if name in self.features else []
        answers = answers_of({*categories, *question.values})
        asked = [answers.get(value) for value in question.values]
        if asked == ["yes"]:
            return f"{title.removesuffix('?')}?"
        values = self.words.either([self.value(name, value) for value in question.values])
        if asked == ["no"]:
            return f"{title}{'' if title.endswith('?') else ':'} {values}?"
        return (
            self.words("is", feature=title, values=values) if lead == title else f"{lead} {values}?"
        )

    def _word(self, text: str) -> str:
        return self.words(text) if text in YES_OR_NO else text
