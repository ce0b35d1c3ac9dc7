from classroom.accounts.models import Teacher
from classroom.classes.models import Class
from classroom.web.refusals import NotFound


def class_of(teacher: Teacher, class_id: str, field: str | None = None) -> Class:
    found = teacher.classes.filter(id=class_id).first()
    if found is None:
        raise NotFound("class", field)
    return found
