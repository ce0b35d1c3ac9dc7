from django.db import models
from django.utils import timezone

from classroom.lessons.models import Group


class Board(models.Model):
    group = models.OneToOneField(Group, models.CASCADE, primary_key=True, related_name="board")
    revision = models.PositiveIntegerField(default=0)
    # Only what the group decided. Counts and majorities follow from the cards when it is read.
    tree = models.JSONField(default=dict)
    # A game's invented questions and their answers; null in any other lesson.
    table = models.JSONField(null=True)
    changed = models.DateTimeField(default=timezone.now)


class Entry(models.Model):
    """One applied command. The log of them gives undo, history and safe retries."""

    board = models.ForeignKey(Board, models.CASCADE, related_name="entries", db_index=False)
    revision = models.PositiveIntegerField()
    command_id = models.CharField(max_length=64)
    command = models.JSONField()
    # A pupil's or teacher's id. Not a foreign key: the work outlives a removed pupil.
    author_id = models.CharField(max_length=16)
    # The node that changed, and the whole tree afterwards.
    path = models.CharField(max_length=64, blank=True)
    tree = models.JSONField()
    table = models.JSONField(null=True)
    at = models.DateTimeField()

    class Meta:
        ordering = ["revision"]
        constraints = [
            models.UniqueConstraint("board", "revision", name="one_entry_a_revision"),
            models.UniqueConstraint("board", "command_id", name="one_entry_a_command"),
        ]
