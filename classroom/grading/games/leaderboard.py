"""Ranks a game's trees by known test cards right, then by how few questions they need."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf

import trees
from classroom.boards.own_table.terms import own_terms
from classroom.grading.actions import counting
from classroom.grading.games.shapes import Clarity, GameFigures, GameResult
from classroom.grading.games.testing import Answers, Entrant, entrant_of
from classroom.grading.leaderboard import NAMES, Leaderboard, LeaderboardEntry, by_name
from classroom.grading.models import Observation, Submission
from classroom.lessons.models import Group, Lesson, Round
from classroom.lessons.terms import terms_of
from classroom.things.decks import things_of


def lesson_observations(lesson: Lesson) -> dict[str, list[Observation]]:
    """By the group whose tree was tested."""
    by_owner = defaultdict(list)
    for observation in Observation.objects.filter(owner__lesson=lesson):
        by_owner[observation.owner_id].append(observation)
    return by_owner


def figures(
    entrant: Entrant, answers: dict[int, Answers], scored: int | None, named: int
) -> GameFigures:
    """`scored` test cards count, and `named` may be shown, both in the order of turning."""
    dealt = entrant.terms.dealt
    tests = [things_of(dealt)[card] for card in dealt.test_rows.tolist()]
    landings = [entrant.land(thing, answers.get(thing.id, {}), named=True) for thing in tests]
    right = sum(one is not None and one.verdict == "right" for one in landings[: scored or 0])
    finished = not trees.errors(entrant.settled) and bool(entrant.terms.things)
    return GameFigures(
        lengths=trees.path_lengths(entrant.settled) if finished else None,
        tested=sum(one is not None for one in landings),
        test_correct=None if scored is None else right,
        landings=landings[:named],
    )


def own_answers(observations: Sequence[Observation]) -> dict[int, Answers]:
    return {one.card: one.answers for one in observations if one.tester_id == one.owner_id}


def clarity(entrant: Entrant, observations: Sequence[Observation]) -> dict[str, Clarity]:
    """By question, how often visitors answered as the tree's own group did."""
    theirs = dict(entrant.terms.table.answers)
    for card, answers in own_answers(observations).items():
        theirs |= {(question, card): answer for question, answer in answers.items()}
    found: dict[str, Clarity] = defaultdict(Clarity)
    for one in observations:
        for question, answer in one.answers.items():
            if one.tester_id != one.owner_id and (question, one.card) in theirs:
                found[question].answers += 1
                found[question].agreed += answer == theirs[question, one.card]
    return dict(found)


def game_leaderboard(
    lesson: Lesson,
    round: Round,
    groups: Sequence[Group],
    submissions: dict[str, list[Submission]],
    observed: dict[str, list[Observation]],
    scored: int | None,
    named: int,
) -> Leaderboard:
    terms = own_terms(terms_of(lesson, groups[0].sample_id), {})

    def entry(entrant: Entrant, seen: Sequence[Observation]) -> LeaderboardEntry:
        own = figures(entrant, own_answers(seen), scored, named)
        cards, clear = len(entrant.terms.things), clarity(entrant, seen).values()
        return LeaderboardEntry(
            kind="computer",
            name=NAMES["computer"],
            group_id=None,
            group_number=None,
            sample_id=terms.sample_id,
            train_cards=cards,
            train_correct=cards - trees.errors(entrant.settled),
            test_correct=own.test_correct,
            interval=None,
            questions=trees.questions(entrant.settled),
            game=GameResult(
                **dict(own),
                best=trees.shortest_path_lengths(cards),
                clarity=Clarity(
                    agreed=sum(one.agreed for one in clear),
                    answers=sum(one.answers for one in clear),
                ),
            ),
        )

    def still_wins(entrant: Entrant, seen: Sequence[Observation], its: LeaderboardEntry) -> bool:
        """Without the cards for which the group left the computer's questions unanswered."""
        things = things_of(terms.dealt)
        fair = [one for one in seen if entrant.computer.land(things[one.card], one.answers, True)]
        return _merit(entry(entrant, fair)) < _merit(its)

    entries, computers = [], []
    for group in groups:
        if submission := counting(submissions[group.id], group):
            entrant, seen = entrant_of(lesson, submission), observed[group.id]
            ours, its = entry(entrant, seen), entry(entrant.computer, seen)
            assert ours.game
            ours.kind, ours.name = "group", group.name
            ours.group_id, ours.group_number, ours.game.computer = group.id, group.number, its.game
            ours.beats_computer = None if scored is None else _merit(ours) < _merit(its)
            ours.beats_computer = ours.beats_computer and still_wins(entrant, seen, its)
            entries.append(ours)
            computers.append(its)
    # Each group has a computer of its own. The best of them is the one that is ranked.
    if not terms.guessing:
        entries.append(min(computers, key=_merit, default=entry(Entrant(terms, trees.Leaf()), [])))
    entries.sort(key=by_name)
    # Guessing trees hold different things, so they are not ranked against each other.
    if scored is not None and not terms.guessing:
        entries.sort(key=_merit)
        for one in entries:
            one.rank = 1 + sum(_merit(other) < _merit(one) for other in entries)
    tests = [things_of(terms.dealt)[card] for card in terms.dealt.test_rows[: scored or 0]]
    return Leaderboard(
        test_cards=round.test_cards,
        scored_cards=scored or 0,
        known_cards=sum(thing.label in terms.dealt.labels for thing in tests),
        entries=entries,
    )


def _merit(entry: LeaderboardEntry) -> tuple[int, int, float]:
    """Less is better. A tree that leaves cards together must not win by asking little."""
    lengths = entry.game.lengths if entry.game else None
    return -(entry.test_correct or 0), -entry.train_correct, lengths.average if lengths else inf
