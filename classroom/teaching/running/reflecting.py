"""Pupils' answers to a lesson's reflection questions."""

from django.db.models import F

from classroom.accounts.models import Teacher
from classroom.lessons.access import lessons_of
from classroom.lessons.locking import locked_with
from classroom.lessons.models import Phase, Pupil, Reflection
from classroom.lessons.shapes import Script
from classroom.teaching.running.revising import revising
from classroom.web.refusals import Conflict, NotFound


def answer(pupil: Pupil, prompt_id: str, text: str, version: int) -> Reflection:
    """A pause does not refuse it, since the text was typed before the tablet heard of that."""
    with locked_with(pupil) as (lesson, pupil):
        if all(prompt.id != prompt_id for prompt in Script(**lesson.script).reflection):
            raise NotFound("reflection question")
        if lesson.phase == Phase.CLOSED:
            raise Conflict("closed", "This lesson is closed.")
        reflection, _ = pupil.reflections.get_or_create(prompt_id=prompt_id)
        if version > reflection.version:
            reflection.text, reflection.version = text, version
            reflection.save()
        return reflection


def remove_answer(teacher: Teacher, id: str) -> None:
    """The row stays, so that a save which is still under way cannot bring the text back."""
    reflection = Reflection.objects.filter(id=id, pupil__group__lesson__in=lessons_of(teacher))
    lesson_id = reflection.values_list("pupil__group__lesson", flat=True).first()
    if lesson_id is None:
        raise NotFound("answer")
    with revising(lesson_id):
        reflection.update(text="", version=F("version") + 1)
