"""Gathers what goes into the class report."""

from collections import defaultdict
from dataclasses import replace

import trees
from classroom.accounts.models import Teacher
from classroom.boards.own_table.terms import OwnTerms
from classroom.grading.actions import counting
from classroom.grading.games.computer import planned_tree
from classroom.grading.leaderboard import LeaderboardEntry
from classroom.lessons.models import Group, Lesson, Reflection
from classroom.lessons.shapes import Script
from classroom.lessons.terms import terms_of
from classroom.reports.drawn_trees import TreeWording
from classroom.reports.grades import average_of, in_use, is_ranked, scorable
from classroom.reports.names import group_name
from classroom.reports.record_sheets import record_sheets
from classroom.reports.sheets.report import Answer, Line, Report, Results
from classroom.reports.sheets.tree import TreeSheet
from classroom.reports.texts import Words, joined
from classroom.teaching.screens.cards import Sight
from classroom.teaching.screens.open_trees import OpenTree, board_tree, submitted_tree
from classroom.teaching.screens.past_rounds import standing_in
from classroom.teaching.screens.standing import Standing

# On a plane, every tap on New data begins a round.
MAX_EARLIER_ROUNDS = 5
# The first is left out where no test card can be right.
FIGURES = {
    "": ["test_correct", "train_correct", "questions"],
    "pasta": ["known_right", "things", "average", "own_computer"],
    "guessing": ["known_right", "things", "grown", "planned"],
}


def report_of(teacher: Teacher, lesson: Lesson, words: Words) -> Report:
    standing = Standing(lesson, teacher)
    round, groups, wording = standing.round, in_use(standing), _wording(standing, words)
    played = lesson.rounds.filter(number__lt=round.number, samples__submissions__isnull=False)
    numbers = sorted({*played.values_list("number", flat=True)}, reverse=True)
    earlier = [standing_in(teacher, lesson, number) for number in numbers[:MAX_EARLIER_ROUNDS]]
    remarks = [words("still_sealed")] * (round.turned < round.test_cards)
    if left_out := len(numbers) - len(earlier):
        remarks.append(words("rounds_left_out", count=left_out))

    def results(standing: Standing, groups: list[Group], wording: TreeWording) -> Results:
        number, out_of = standing.round.number, scorable(standing)
        headings = FIGURES[lesson.game or ""][0 if out_of else 1 :]
        is_guessing, own = lesson.game == "guessing", remarks * (number == round.number)
        if out_of or is_guessing:
            ranking = "no_winner" if is_guessing else "known_only" if lesson.game else "small_gaps"
            own.append(words(ranking, count=out_of))
        return Results(
            round=words("round_number", number=number) * (round.number > 1),
            title=words("results" if is_guessing else "leaderboard"),
            headings=[words(heading) for heading in headings],
            lines=_lines(standing, groups, headings, wording),
            remarks=own,
            trees=(_game_trees if lesson.game else _trees)(standing, groups, wording),
        )

    return Report(
        title=words.text(lesson.title),
        subtitle=joined(
            words("class_report"), lesson.school_class.name, words.date(lesson.created)
        ),
        current=results(standing, groups, wording),
        earlier=[results(one, _handed_in(one), _wording(one, words)) for one in earlier],
        record_sheets=[*record_sheets(standing, groups, wording)],
        reflections=_reflections(standing, words),
    )


def _wording(standing: Standing, words: Words) -> TreeWording:
    lesson, round = standing.lesson, standing.round
    terms = terms_of(lesson, standing.groups[0].sample_id)
    sight = Sight(terms, all_samples=True, all_features=True, test_cards=round.test_cards)
    return TreeWording(lesson, round, sight.cards().legend(), words)


def _handed_in(standing: Standing) -> list[Group]:
    """Boards have moved on since an earlier round, so only what was handed in belongs to it."""
    return [group for group in in_use(standing) if counting(standing.submissions[group.id], group)]


def _lines(
    standing: Standing, groups: list[Group], headings: list[str], wording: TreeWording
) -> list[Line]:
    words, out_of = wording.words, scorable(standing)

    def figures(entry: LeaderboardEntry) -> list[str]:
        own, its = (
            "–" if (average := average_of(one)) is None else words.number(average)
            for one in (entry.game, entry.game and entry.game.computer)
        )
        right = words("of", part=entry.test_correct or 0, whole=out_of)
        spelled = {
            "test_correct": right,
            "known_right": right,
            "train_correct": words("of", part=entry.train_correct, whole=entry.train_cards),
            "questions": words.number(entry.questions),
            "things": words.number(entry.train_cards),
            "average": own,
            "grown": own,
            "own_computer": its,
            "planned": its,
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
        elif entry.game:
            name = words("best_computer")
        else:
            kind = "best_found" if entry.proved is False else entry.kind
            name = words(kind, depth=entry.max_depth or 0)
        rank = str(entry.place) if entry.place and is_ranked(standing) else ""
        lines.append(Line(rank, name, about, figures(entry), bool(group)))
    for group in waiting.values():
        about = joined(members(group), words("not_handed_in"))
        lines.append(Line("", group_name(group, words), about, ["–"] * len(headings), True))
    return lines


def _trees(standing: Standing, groups: list[Group], wording: TreeWording) -> list[list[TreeSheet]]:
    graded, computers = {}, []
    for one in standing.contestants:
        terms, settled = terms_of(standing.lesson, one.sample_id), one.grade.tree
        if one.group:
            graded[one.group.id] = OpenTree("submission", terms, settled, one.submission)
        elif one.kind == "computer" or one.kind == "best":
            tree = OpenTree(one.kind, terms, settled, proved=bool(one.proved))
            computers.append(wording.sheet(None, tree, settled))
    sheets = [
        wording.sheet(group, ranked, ranked.stored)
        if (ranked := graded.get(group.id))
        else wording.sheet(group, board_tree(standing.boards[group.id]))
        for group in groups
    ]
    return [sheets + computers]


def _game_trees(
    standing: Standing, groups: list[Group], wording: TreeWording
) -> list[list[TreeSheet]]:
    """Each group's tree, and with it the one that its computer plans where that is another."""
    sets: list[list[TreeSheet]] = []
    for group in groups:
        ranked = counting(standing.submissions[group.id], group)
        board = standing.boards[group.id]
        tree = submitted_tree(standing.lesson, ranked) if ranked else board_tree(board)
        assert isinstance(tree.terms, OwnTerms)
        if not tree.terms.things:
            continue
        own, planned = wording.sheet(group, tree), planned_tree(tree.terms)
        if planned != tree.stored:
            sets.append([own, wording.sheet(group, OpenTree("computer", tree.terms, planned))])
        else:
            same = wording.words("planned_alike") * isinstance(planned, trees.Split)
            sets.append([replace(own, subtitle=joined(own.subtitle, same))])
    return sets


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
