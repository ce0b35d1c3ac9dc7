"""Something is deleted while a request is under way: before each of its queries in turn."""

from functools import partial
from itertools import count

import pytest
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, connection, transaction

from classroom.classes.models import Class
from classroom.grading.computer import searcher
from classroom.lessons.models import Group, Pupil
from classroom.live.reading import read_tablets
from classroom.web.second_look import with_second_look


@pytest.fixture
def fox(lesson):
    fox = lesson.join("Fox")
    fox.split()
    fox.hand_in()
    searcher.submit(lambda: None).result()
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield fox
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def outcomes(work, victim):
    """Of each moment at which the work holds no lock. All of it is rolled back."""

    def delete_first(execute, sql, *arguments):
        in_the_open = len(connection.atomic_blocks) == 1 and not sql.startswith("ROLLBACK")
        if in_the_open and sql.startswith("RELEASE"):
            connection.check_constraints()  # as the commit would, for which this stands
        elif in_the_open and not deleted and next(moments) == moment:
            deleted.append(True)
            victim.all().delete()
        return execute(sql, *arguments)

    for moment in count():  # noqa: B007 (`delete_first` reads it)
        moments, deleted = count(), []
        with transaction.atomic():
            with connection.execute_wrapper(delete_first):
                outcome = work()
            transaction.set_rollback(True)
        if not deleted:
            return
        yield outcome


def test_a_request_gets_its_answer_or_learns_what_is_gone(teacher, lesson, fox):
    def statuses(victim, caller, *request):
        return {one.status_code for one in outcomes(partial(caller.request, *request), victim)}

    school_class, group = Class.objects.all(), Group.objects.filter(id=fox.group_id)
    another = {"class_id": lesson.info["class_id"], "template": "pasta", "groups": 1}

    assert statuses(school_class, teacher, "GET", lesson.path) <= {200, 404}
    assert statuses(school_class, teacher, "POST", "lessons/", another) <= {201, 404}
    assert statuses(school_class, fox, "GET", f"{lesson.path}cards/") <= {401, 404}
    assert statuses(group, teacher, "PATCH", lesson.path, {"paused": True}) == {200}
    assert statuses(group, teacher, "PATCH", fox.path, {"name": "Foxes"}) == {200, 404}
    assert statuses(Pupil.objects.all(), fox, "GET", f"{fox.path}view/") == {200, 401}


def test_reading_for_the_sockets_never_fails(lesson, fox):
    read = partial(read_tablets, lesson.id, {fox.group_id})

    assert {} in list(outcomes(read, Class.objects.all()))


def test_a_real_fault_still_shows_and_nothing_is_written_twice(transactional_db):
    def write_and_fail():
        Class.objects.create(name="6b")
        raise KeyError("a bug")

    with pytest.raises(KeyError, match="a bug"):
        with_second_look(write_and_fail)
    assert Class.objects.count() == 1
