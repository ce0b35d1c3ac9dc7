from django.db import models

from classroom.accounts.models import Teacher
from classroom.web.ids import IdField


class Class(models.Model):
    id = IdField()
    name = models.CharField(max_length=80)
    teachers = models.ManyToManyField(Teacher, related_name="classes")
    archived = models.BooleanField(default=False)
    # Days after a lesson's last use until its pupils' nicknames go. Null keeps them.
    forget_names_after = models.PositiveSmallIntegerField(null=True)
    # Holds a lesson that its teacher is trying out. No list shows it, and it is soon deleted.
    trial = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created"]
