from django.conf import settings
from django.db import models

from classroom.lessons.models import Lesson
from classroom.web.ids import IdField


class ThingSet(models.Model):
    """A teacher's own things, to play Pasta Land with."""

    id = IdField()
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="thing_sets")
    name = models.CharField(max_length=80)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created"]


class Item(models.Model):
    id = IdField()
    thing_set = models.ForeignKey(ThingSet, models.CASCADE, related_name="items")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=40)
    emoji = models.CharField(max_length=16, blank=True)
    test = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]


class Photo(models.Model):
    """An item's, or a lesson's own copy of it, which outlives the set."""

    id = IdField()
    item = models.OneToOneField(Item, models.CASCADE, null=True, related_name="photo")
    lesson = models.ForeignKey(Lesson, models.CASCADE, null=True, related_name="photos")
    jpeg = models.BinaryField()

    @staticmethod
    def address(id: str) -> str:
        return f"/api/v1/photos/{id}.jpg"
