"""A tree written down for people: a rule for each leaf, in the words of the printouts."""

from collections.abc import Iterator

from classroom.reports.sheets.tree import Node, TreeSheet
from classroom.reports.texts import Words


def tree_text(words: Words, sheet: TreeSheet) -> str:
    def rules(node: Node, way: list[str]) -> Iterator[str]:
        note = f" ({node.note})" if node.note else ""
        if not node.branches:
            lines = [f"{words('and' if at else 'if')} {step}" for at, step in enumerate(way)]
            yield "\n".join([*lines, f"{words('then' if way else 'always')} {node.text}{note}"])
        for branch, answer in zip(node.branches, ("yes", "no"), strict=False):
            yield from rules(branch, [*way, f"{node.text} {words(answer)}{note}"])

    return "\n\n".join([f"{sheet.title}\n{sheet.subtitle}", *rules(sheet.root, [])]) + "\n"
