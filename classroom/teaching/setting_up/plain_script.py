"""What leads pupils through a lesson that is no ready one, such as a teacher's own table."""

from classroom.datasets.table import Column
from classroom.lessons.shapes import Prompt, Script, Step
from classroom.web.shapes import Text

REFLECTION = [
    Prompt(
        id="best-question",
        text={
            "en": "Which question helped your tree most? Did you expect that?",
            "de": "Welche Frage hat eurem Baum am meisten geholfen? Hast du das erwartet?",
        },
    ),
    Prompt(
        id="trust",
        text={
            "en": "Would you trust your tree with a new card? What do the cards leave out?",
            "de": "Würdest du eurem Baum bei einer neuen Karte trauen? Was fehlt den Karten?",
        },
    ),
]


def plain_script(target: Column, credit: Text) -> Script:
    """Its one step names the target, of which the cards show only the labels."""
    en, de = (target.title.get(language, target.name) for language in ("en", "de"))
    task = Step(
        title={"en": f"Predict: {en}", "de": f"Sagt vorher: {de}"},
        text={
            "en": "Build a tree that gets the label right, also for cards that you have not seen.",
            "de": "Baut einen Baum, der das Label auch bei Karten trifft, die ihr nicht kennt.",
        },
    )
    return Script(steps=[task], reflection=REFLECTION, credit=credit)
