"""Pupils' answers to a lesson's reflection questions."""

from django.db.models import F

from classroom.accounts.models import Teacher
from classroom.lessons.access import lessons_of
from classroom.lessons.locking import locked
from classroom.lessons.models import Device, Phase, Reflection
from classroom.lessons.shapes import Script
from classroom.teaching.running.revising import revising
from classroom.web.refusals import Conflict, NotFound


def answer(device: Device, prompt_id: str, text: str, version: int) -> Reflection:
    """A pause does not refuse it, since the text was typed before the tablet heard of that."""
    with locked(device.pupil.group.lesson_id) as lesson:
        if all(prompt.id != prompt_id for prompt in Script(**lesson.script).reflection):
            raise NotFound("reflection question")
        if lesson.phase == Phase.CLOSED:
            raise Conflict("closed", "This lesson is closed.")
        device.refresh_from_db()  # it may have been signed out, or its pupil removed
        reflection, _ = device.reflections.get_or_create(pupil=device.pupil, prompt_id=prompt_id)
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
