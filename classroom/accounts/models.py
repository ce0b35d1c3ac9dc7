from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models.functions import Lower

from classroom.web.ids import IdField


class TeacherManager(BaseUserManager["Teacher"]):
    def get_by_natural_key(self, username: str | None) -> "Teacher":
        # A tablet's keyboard capitalises the first letter unasked.
        return self.get(name__iexact=username)


class Teacher(AbstractBaseUser):
    id = IdField()
    name = models.CharField(max_length=80, unique=True)
    # Invites colleagues and resets their passwords. Sees no more classes than anybody else.
    admin = models.BooleanField(default=False)

    objects: ClassVar[TeacherManager] = TeacherManager()
    USERNAME_FIELD = "name"

    class Meta:
        constraints = [models.UniqueConstraint(Lower("name"), name="one_teacher_a_name")]


class Invitation(models.Model):
    """A one-time link that creates a teacher."""

    id = IdField()
    digest = models.CharField(max_length=64, unique=True)
    # Nobody, for the link that a new server prints.
    invited_by = models.ForeignKey(Teacher, models.CASCADE, null=True, related_name="invitations")
    # Whom it is meant for, as a reminder.
    note = models.CharField(max_length=80, blank=True)
    expires = models.DateTimeField()


class PasswordReset(models.Model):
    """A one-time link that sets a teacher's password."""

    teacher = models.OneToOneField(Teacher, models.CASCADE, primary_key=True, related_name="reset")
    digest = models.CharField(max_length=64, unique=True)
    made_by = models.ForeignKey(Teacher, models.CASCADE, related_name="resets_made")
    expires = models.DateTimeField()


class ApiToken(models.Model):
    id = IdField()
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=80)
    read_only = models.BooleanField(default=False)
    expires = models.DateTimeField(null=True)
    created = models.DateTimeField(auto_now_add=True)
