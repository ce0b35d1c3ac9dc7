"""Gathers what goes into the class report."""

from collections import defaultdict
from dataclasses import replace

from classroom.accounts.models import Teacher
from classroom.grading.actions import counting
from classroom.grading.leaderboard import LeaderboardEntry
from classroom.lessons.models import Group, Lesson, Reflection
from classroom.lessons.shapes import Script
from classroom.lessons.terms import terms_of
from classroom.reports.drawn_trees import TreeWording
from classroom.reports.grades import average_of, in_use, scorable
from classroom.reports.names import group_name
from classroom.reports.record_sheets import record_sheets
from classroom.reports.sheets.report import Answer, Line, Report
from classroom.reports.sheets.tree import TreeSheet
from classroom.reports.texts import Words, joined
from classroom.teaching.screens.open_trees import OpenTree, board_tree, submitted_tree
from classroom.teaching.screens.standing import Standing


def report_of(teacher: Teacher, lesson: Lesson, words: Words) -> Report:
    standing, wording = Standing(lesson, teacher), TreeWording(teacher, lesson, words)
    round, groups = standing.round, in_use(standing)
    out_of = scorable(standing)
    headings = ["test_correct"] * bool(out_of)
    headings += ["things", "average"] if lesson.game else ["train_correct", "questions"]

    def figures(entry: LeaderboardEntry) -> list[str]:
        average = average_of(entry)
        spelled = {
            "test_correct": words("of", part=entry.test_correct or 0, whole=out_of),
            "train_correct": words("of", part=entry.train_correct, whole=entry.train_cards),
            "questions": words.number(entry.questions),
            "things": words.number(entry.train_cards),
            "average": "–" if average is None else words.number(average),
        }
        return [spelled[heading] for heading in headings]

    def members(group: Group) -> str:
        return ", ".join(pupil.nickname for pupil in standing.pupils[group.id])

    lines, waiting = [], {group.id: group for group in groups}
    for entry in standing.leaderboard.entries:
        about = wording.samples.get(entry.sample_id, "")
        if group := waiting.pop(entry.group_id or "", None):
            name = group_name(group, words)
            about = joined(members(group), about, words("outside") * entry.outside)
        elif entry.group_id:
            continue
        else:
            name = words("best_found" if entry.proved is False else entry.kind)
        rank = str(entry.place) if entry.place and out_of else ""
        lines.append(Line(rank, name, about, figures(entry), bool(group)))
    for group in waiting.values():
        about = joined(members(group), words("not_handed_in"))
        lines.append(Line("", group_name(group, words), about, ["–"] * len(headings), True))

    remarks = [words("still_sealed")] * (round.turned < round.test_cards)
    if out_of:
        remarks.append(words("known_only") if lesson.game else words("small_gaps", count=out_of))
    return Report(
        title=words.text(lesson.title),
        subtitle=joined(
            words("class_report"),
            lesson.school_class.name,
            words.date(lesson.created),
            words("round_number", number=round.number) * (round.number > 1),
        ),
        headings=[words(heading) for heading in headings],
        lines=lines,
        remarks=remarks,
        trees=_trees(standing, groups, wording),
        record_sheets=[*record_sheets(standing, groups, wording)],
        reflections=_reflections(standing, words),
    )


def _trees(standing: Standing, groups: list[Group], wording: TreeWording) -> list[TreeSheet]:
    lesson, sheets = standing.lesson, []
    for group in groups:
        ranked = counting(standing.submissions[group.id], group)
        tree = submitted_tree(lesson, ranked) if ranked else board_tree(standing.boards[group.id])
        sheets.append(wording.sheet(group, tree))
    for one in [] if lesson.game else standing.contestants:
        if one.kind == "computer" or one.kind == "best":
            tree = OpenTree(one.kind, terms_of(lesson, one.sample_id), one.grade.tree)
            sheets.append(wording.sheet(None, replace(tree, proved=bool(one.proved))))
    return sheets


def _reflections(standing: Standing, words: Words) -> list[tuple[str, list[Answer]]]:
    groups = {group.id: group_name(group, words) for group in standing.groups}
    written = (
        Reflection.objects.filter(pupil__group__in=groups)
        .exclude(text="")
        .order_by("pupil__group__number", "pupil__seat")
        .values_list("prompt_id", "pupil__group", "pupil__nickname", "text")
    )
    answers = defaultdict(list)
    for prompt_id, group_id, nickname, text in written:
        answers[prompt_id].append(Answer(groups[group_id], nickname, text))
    prompts = Script(**standing.lesson.script).reflection
    return [(words.text(p.text), answers[p.id]) for p in prompts if p.id in answers]
