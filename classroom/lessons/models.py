from dataclasses import dataclass

from django.db import models
from django.utils import timezone

from classroom.classes.models import Class
from classroom.datasets.models import HoldsTable
from classroom.web.ids import IdField, new_id
from classroom.web.tokens import new_token


def new_projector_token() -> str:
    return new_token("wall_")


class Phase(models.TextChoices):
    LABELLING = "labelling"
    BUILDING = "building"
    REVEALED = "revealed"
    CLOSED = "closed"


class Lesson(models.Model):
    id = IdField()
    school_class = models.ForeignKey(Class, models.CASCADE, related_name="lessons")
    code = models.CharField(max_length=16, unique=True)
    # Like the code it is shown again and again, so it is stored as it is.
    projector_token = models.CharField(max_length=64, unique=True, default=new_projector_token)
    title = models.JSONField()
    # The ready lesson that this began as, and its own copy of the steps and questions.
    template = models.CharField(max_length=64, blank=True)
    script = models.JSONField(default=dict)
    created = models.DateTimeField(auto_now_add=True)
    archived = models.BooleanField(default=False)

    phase = models.CharField(max_length=16, choices=Phase, default=Phase.BUILDING)
    paused = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    # Keys the caches of cards. Random, so that a change that is rolled back cannot poison them.
    labels_version = models.CharField(max_length=16, default=new_id)

    criterion = models.CharField(max_length=16, default="gini")
    max_depth = models.PositiveSmallIntegerField(default=3)
    features = models.JSONField(default=list)
    help_level = models.PositiveSmallIntegerField(default=2)
    live_scores = models.BooleanField(default=False)
    submission_cap = models.PositiveSmallIntegerField(default=3)
    outside_trees = models.BooleanField(default=True)

    language = models.CharField(max_length=8, blank=True)
    group_size = models.PositiveSmallIntegerField(null=True)
    joining_locked = models.BooleanField(default=False)
    step = models.PositiveSmallIntegerField(default=0)
    message = models.TextField(blank=True)
    countdown_ends = models.DateTimeField(null=True)
    # The card whose label is being put to the class.
    poll_card = models.PositiveIntegerField(null=True)
    # What the projector shows.
    stage = models.JSONField(default=dict)

    class Meta:
        ordering = ["-created"]

    @property
    def game(self) -> str | None:
        """In a game there is no table of features: each board brings its own."""
        game: str | None = self.script.get("game")
        return game

    def current_round(self) -> "Round":
        return self.rounds.latest("number")


class Deck(HoldsTable):
    """A lesson's own copy of its dataset. A card's id is its row here."""

    id = IdField()
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="decks")
    target = models.TextField()
    # Labels that the class or the teacher gave, by card. The table keeps the starting ones.
    relabelled = models.JSONField(default=dict)


class Round(models.Model):
    id = IdField()
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="rounds")
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    seed = models.PositiveBigIntegerField()
    test_cards = models.PositiveIntegerField()
    revealed = models.BooleanField(default=False)
    turned = models.PositiveIntegerField(default=0)
    # Set when the next round begins, so that later rules change none of this round's grades.
    final_rules = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint("lesson", "number", name="one_round_a_number")]


class Deal(models.Model):
    """A round's cards, kept apart because the lists are long and rarely needed."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="deal")
    training_rows = models.JSONField()
    # In the order in which they are turned.
    test_rows = models.JSONField()


class Sample(models.Model):
    id = IdField()
    round = models.ForeignKey(Round, models.CASCADE, related_name="samples")
    number = models.PositiveIntegerField()
    title = models.JSONField(default=dict)
    size = models.PositiveIntegerField()
    # Some of the deal's training rows, or null for all of them.
    rows = models.JSONField(null=True)

    class Meta:
        ordering = ["number"]


class Group(models.Model):
    id = IdField()
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="groups")
    sample = models.ForeignKey(Sample, models.RESTRICT, related_name="groups")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=80)
    code = models.CharField(max_length=16, unique=True)
    note = models.TextField(blank=True)
    needs_help = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]


class Pupil(models.Model):
    id = IdField()
    group = models.ForeignKey(Group, models.CASCADE, related_name="pupils")
    nickname = models.CharField(max_length=32)
    # The pupil's place in the order of joining the lesson, by which votes are shared out.
    seat = models.PositiveIntegerField()
    # When they joined, or a tablet without a socket last polled. Null once the name is removed.
    seen = models.DateTimeField(null=True)
    # When a further tablet last joined under this nickname.
    rejoined = models.DateTimeField(null=True)

    is_authenticated = True

    class Meta:
        ordering = ["seat"]


class Device(models.Model):
    """A tablet on which a pupil has joined."""

    digest = models.CharField(max_length=64, primary_key=True)
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="devices")
    joined = models.DateTimeField(default=timezone.now)


class Vote(models.Model):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="votes")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="votes")
    card = models.PositiveIntegerField()
    label = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint("deck", "pupil", "card", name="one_vote_a_card")]


class Reflection(models.Model):
    """A pupil's answer to one of the script's reflection questions."""

    id = IdField()
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="reflections")
    # Any classmate can join under a nickname, so only the tablet that wrote it reads or changes it.
    device = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="reflections")
    prompt_id = models.CharField(max_length=64)
    text = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("device", "prompt_id", name="one_answer_a_prompt")]


@dataclass(frozen=True)
class Projector:
    """Whoever holds a lesson's projector link. Sees what the whole class may see, and no more."""

    lesson_id: str
    is_authenticated = True

    @property
    def pk(self) -> str:
        return self.lesson_id
