"""The teacher's printouts."""

from django.http import HttpResponse
from rest_framework.request import Request

from classroom.accounts.rules import teacher_of
from classroom.datasets.api.base import TableView
from classroom.lessons.templates import template_named
from classroom.reports.api.base import Printed, download, sends
from classroom.reports.class_report import report_of
from classroom.reports.printouts import deck_of, guide_of, printed, tickets_of
from classroom.reports.sheets.deck import deck_pdf
from classroom.reports.sheets.guide import guide_pdf
from classroom.reports.sheets.pages import Paper
from classroom.reports.sheets.report import report_pdf
from classroom.reports.sheets.tickets import tickets_pdf
from classroom.reports.texts import joined
from classroom.teaching.api.lessons import own_lesson
from classroom.teaching.screens.standing import Standing
from classroom.web.addresses import public_url
from classroom.web.endpoints import operation
from classroom.web.shapes import Id


class DeckQuery(Printed):
    sample_id: Id | None = None
    """Left out, the first group's."""
    labels: bool = True
    """Without them, the class labels the cards itself."""


class TicketsView(TableView):
    @operation("A ticket for each group, with its code and QR code", responses=sends("pdf"))
    def get(self, request: Request, id: str, query: Printed) -> HttpResponse:
        lesson = own_lesson(request, id)
        words = query.words(lesson)
        paper = query.paper_for(lesson, words("tickets"))
        tickets = tickets_of(Standing(lesson, None), words)
        pdf = printed(tickets_pdf, paper, words.text(lesson.title), public_url(request), tickets)
        return download(pdf, paper.title, "pdf")


class DeckView(TableView):
    @operation("The training and test cards, to cut out", responses=sends("pdf"))
    def get(self, request: Request, id: str, query: DeckQuery) -> HttpResponse:
        lesson = own_lesson(request, id)
        words = query.words(lesson)
        paper = query.paper_for(lesson, words("cards"))
        deck = deck_of(teacher_of(request), lesson, query.sample_id, query.labels, words)
        return download(printed(deck_pdf, paper, deck), paper.title, "pdf")


class ClassReportView(TableView):
    @operation("The class report: leaderboard, trees and reflections", responses=sends("pdf"))
    def get(self, request: Request, id: str, query: Printed) -> HttpResponse:
        lesson = own_lesson(request, id)
        words = query.words(lesson)
        paper = query.paper_for(lesson, joined(lesson.school_class.name, words("class_report")))
        report = report_of(teacher_of(request), lesson, words)
        return download(printed(report_pdf, paper, report), paper.title, "pdf")


class GuideView(TableView):
    @operation("A ready lesson's guide for the teacher, on one page", responses=sends("pdf"))
    def get(self, request: Request, id: str, query: Printed) -> HttpResponse:
        teacher_of(request)
        words = query.words()
        guide = guide_of(template_named(id), words)
        paper = Paper(query.paper, words.language, joined(guide.title, words("guide")))
        return download(printed(guide_pdf, paper, guide), paper.title, "pdf")
