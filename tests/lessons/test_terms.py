import gc
import weakref

from classroom.lessons import terms
from classroom.lessons.models import Group


def test_the_cards_of_old_labels_leave_memory_once_they_take_up_room(teacher, lesson, monkeypatch):
    room = terms._hand.cache
    monkeypatch.setattr(room, "getsizeof", lambda hand: room.maxsize // 3)
    hands = []

    for card in range(6):
        teacher.patch(f"{lesson.path}labels/", labels=[{"card_id": card, "label": "no"}])
        lesson.join("Fox").split()
        lesson.leaderboard()
        hands.append(weakref.ref(terms.group_terms(Group.objects.first()).hand))

    gc.collect()
    assert [hand() is None for hand in hands[:3]] == [True] * 3
    room.clear()
