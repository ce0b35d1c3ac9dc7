from django.db import models

from classroom.lessons.models import Group, Sample
from classroom.web.ids import IdField


class Submission(models.Model):
    """A frozen tree. Its grade is worked out when it is read, so it always fits today's labels."""

    id = IdField()
    group = models.ForeignKey(Group, models.CASCADE, related_name="submissions")
    sample = models.ForeignKey(Sample, models.CASCADE, related_name="submissions")
    # Counts the group's submissions; clocks can differ between servers.
    number = models.PositiveIntegerField()
    tree = models.JSONField()
    # In a game, the board's own table is frozen with the tree.
    table = models.JSONField(null=True)
    # Null for a tree from outside.
    board_revision = models.PositiveIntegerField(null=True)
    retry_key = models.CharField(max_length=64, blank=True)
    late = models.BooleanField(default=False)
    # Taken by the teacher or the reveal, so it uses up none of the group's tries.
    collected = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("group", "number", name="one_submission_a_number")]


class BestTree(models.Model):
    """Stored, because its search takes a while and may end differently when time runs out."""

    sample = models.ForeignKey(Sample, models.CASCADE, related_name="best_trees")
    key = models.CharField(max_length=64, unique=True)
    tree = models.JSONField()
    proved = models.BooleanField()


class Observation(models.Model):
    """In a game, what a group answers for one card to its own questions, or to another group's."""

    tester = models.ForeignKey(Group, models.CASCADE, related_name="+")
    owner = models.ForeignKey(Group, models.CASCADE, related_name="+")
    card = models.PositiveIntegerField()
    answers = models.JSONField(default=dict)
    # A group's own, given when it knew the card's name. They are never ranked.
    late_answers = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint("tester", "owner", "card", name="one_observation")]
