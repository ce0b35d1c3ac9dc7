"""What the routes that send or take a file share."""

import re
from typing import Any, cast

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes

from classroom.datasets.downloads import MEDIA_TYPES as SPREADSHEETS
from classroom.lessons.models import Lesson
from classroom.reports.sheets.pages import Paper, PaperSize
from classroom.reports.texts import Words, joined
from classroom.web.languages import LanguageCode
from classroom.web.shapes import Query

MEDIA_TYPES = {
    "pdf": "application/pdf",
    "svg": "image/svg+xml",
    "json": "application/json",
    "txt": "text/plain; charset=utf-8",
    "py": "text/x-python; charset=utf-8",
    **{str(extension): media_type for extension, media_type in SPREADSHEETS.items()},
}
NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|]+')


class Worded(Query):
    language: LanguageCode | None = None
    """Left out, the lesson's, or else English."""

    def words(self, lesson: Lesson | None = None) -> Words:
        return Words(self.language or cast(LanguageCode, (lesson and lesson.language) or "en"))


class Printed(Worded):
    paper: PaperSize = "a4"

    def paper_for(self, lesson: Lesson, what: str, landscape: bool = False) -> Paper:
        words = self.words(lesson)
        return Paper(self.paper, words.language, joined(words.text(lesson.title), what), landscape)


def sends(*extensions: str) -> dict[tuple[int, str], Any]:
    return {
        (200, MEDIA_TYPES[extension].partition(";")[0]): (
            OpenApiTypes.OBJECT if extension == "json" else OpenApiTypes.BINARY
        )
        for extension in extensions
    }


def download(content: bytes, title: str, extension: str) -> HttpResponse:
    name = NOT_IN_FILE_NAMES.sub("", title.replace(" · ", " - "))[:120].strip(" .")
    headers = {
        "Content-Disposition": content_disposition_header(True, f"{name}.{extension}"),
        "Cache-Control": "no-store",
    }
    return HttpResponse(content, MEDIA_TYPES[extension.rpartition(".")[2]], headers=headers)
