"""Grades, cards, trees and whole lessons as files."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from django.http import HttpResponse
from pydantic import Field
from rest_framework.request import Request

import trees
from classroom.accounts.rules import teacher_of
from classroom.boards.own_table.terms import board_terms
from classroom.boards.snapshots import board_of
from classroom.datasets.api.base import TableView
from classroom.datasets.choices import DecimalMark
from classroom.datasets.downloads import Extension, file_of
from classroom.lessons.access import group_for
from classroom.lessons.callers import caller_of
from classroom.reports.api.base import Printed, Worded, download, sends
from classroom.reports.drawn_trees import TreeWording
from classroom.reports.grades import Per, grades_table
from classroom.reports.printouts import printed
from classroom.reports.sharing.lessons import file_of_lesson
from classroom.reports.sheets.sentences import tree_text
from classroom.reports.sheets.tree import tree_pdf, tree_svg
from classroom.reports.texts import joined
from classroom.reports.training_cards import training_csv
from classroom.teaching.api.lessons import own_lesson
from classroom.teaching.screens.cards import open_cards
from classroom.teaching.screens.open_trees import WHICH_TREE, open_tree
from classroom.teaching.screens.past_rounds import standing_in
from classroom.teaching.setting_up.copying import blueprint_of
from classroom.web.endpoints import operation
from classroom.web.shapes import Id

WRITERS: dict[str, tuple[str, Callable[[trees.Tree], str]]] = {
    "json": ("json", lambda tree: json.dumps(trees.to_json(tree), ensure_ascii=False, indent=2)),
    "rules": ("txt", trees.to_rules),
    "python": ("py", trees.to_python),
}


class GradesQuery(Worded):
    per: Per = "group"
    type: Extension = "csv"
    decimal: DecimalMark = "point"
    """In a CSV. With `comma`, semicolons part the cells."""
    round: int | None = None
    """Left out, the current one."""


class TreeQuery(Printed):
    tree: Id = Field("board", description=WHICH_TREE)
    type: Literal["json", "svg", "pdf", "words", "rules", "python"] = "json"


class LessonFileQuery(Worded):
    keep_labels: bool = True
    """Whether the file has the labels as they are now, or as they were at first."""


class GradesView(TableView):
    @operation("A round's grades, per group or per pupil", responses=sends("csv", "xlsx"))
    def get(self, request: Request, id: str, query: GradesQuery) -> HttpResponse:
        lesson = own_lesson(request, id)
        words = query.words(lesson)
        standing = standing_in(teacher_of(request), lesson, query.round)
        table, number = grades_table(standing, query.per, words), standing.round.number
        name = lesson.school_class.name
        title = joined(
            words.text(lesson.title),
            name,
            words(f"grades_per_{query.per}"),
            words("round_number", number=number) * (lesson.current_round().number > 1),
        )
        return download(file_of(table, query.type, query.decimal), title, query.type)


class TrainingCardsView(TableView):
    @operation("A group's training cards: its features, then the label", responses=sends("csv"))
    def get(self, request: Request, id: str, query: Worded) -> HttpResponse:
        board = board_of(group_for(caller_of(request), id))
        words = query.words(board.group.lesson)
        title = joined(words.text(board.group.lesson.title), words("training_cards"))
        return download(training_csv(board_terms(board)), title, "csv")


class TreeFileView(TableView):
    @operation(
        "A group's tree, or the computer's on that group's cards, as a file",
        responses=sends("json", "svg", "pdf", "txt", "py"),
    )
    def get(self, request: Request, id: str, query: TreeQuery) -> HttpResponse:
        caller = caller_of(request)
        group, tree = open_tree(caller, id, query.tree)
        words = query.words(group.lesson)
        lesson, legend = group.lesson, open_cards(caller, group.lesson).legend()
        sheet = TreeWording(lesson, lesson.current_round(), legend, words).sheet(group, tree)
        paper = query.paper_for(lesson, sheet.title, landscape=True)
        if query.type == "svg":
            svg = printed(tree_svg, words, replace(sheet, title=paper.title))
            return download(svg, paper.title, "svg")
        if query.type == "pdf":
            return download(printed(tree_pdf, paper, sheet), paper.title, "pdf")
        if query.type == "words":
            return download(tree_text(words, sheet).encode(), paper.title, "txt")
        extension, write = WRITERS[query.type]
        return download(f"{write(tree.settled).rstrip()}\n".encode(), paper.title, extension)


class LessonFileView(TableView):
    @operation("The lesson as a file for another server, without pupils", responses=sends("json"))
    def get(self, request: Request, id: str, query: LessonFileQuery) -> HttpResponse:
        lesson = own_lesson(request, id)
        file = file_of_lesson(blueprint_of(lesson.id, query.keep_labels))
        return download(file, query.words(lesson).text(lesson.title), "treeroom.json")
