from django.db import transaction

from classroom.accounts.models import Teacher
from classroom.classes.models import Class


@transaction.atomic
def create_class(teacher: Teacher, name: str) -> Class:
    return teacher.classes.create(name=name)
