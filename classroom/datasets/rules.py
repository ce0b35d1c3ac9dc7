"""Who may use and who may change a dataset."""

from classroom.accounts.models import Teacher
from classroom.datasets.builtin import builtin_sets, builtin_table
from classroom.datasets.models import Dataset
from classroom.datasets.table import Table
from classroom.web.refusals import Forbidden, NotFound


def usable_dataset(teacher: Teacher, id: str) -> Dataset:
    """A stored one. Its cells are fetched when they are first used."""
    usable = Dataset.objects.usable_by(teacher).select_related("owner").defer("cells")
    if (found := usable.filter(id=id).first()) is None:
        raise NotFound("dataset")
    return found


def usable_table(teacher: Teacher, id: str) -> Table:
    return builtin_table(id) if id in builtin_sets() else usable_dataset(teacher, id).table


def own_dataset(teacher: Teacher, id: str) -> Dataset:
    if id in builtin_sets() or (dataset := usable_dataset(teacher, id)).owner_id != teacher.id:
        raise Forbidden("not_yours", "Only its owner may change a dataset. Make a copy.")
    return dataset
