"""What printouts and spreadsheets say, in English and German."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from classroom.web.languages import LANGUAGES, LanguageCode

# In the order of LANGUAGES. A text with `count` may give its singular before a bar.
TEXTS = {
    "page": ("Page {number} of {pages}", "Seite {number} von {pages}"),
    "respelled": (
        "Characters that cannot be printed are spelled in Latin letters, [in brackets].",
        "Zeichen, die sich nicht drucken lassen, stehen in lateinischer Umschrift [in Klammern].",
    ),
    "of": ("{part} of {whole}", "{part} von {whole}"),
    # Cards and questions, as the screens word them.
    "yes": ("yes", "ja"),
    "no": ("no", "nein"),
    "or": ("or", "oder"),
    "nothing": ("nothing", "nichts"),
    "is": ("{feature} is {values}?", "{feature} ist {values}?"),
    "no_value": ("no value", "kein Wert"),
    "card": ("Card {number}", "Karte {number}"),
    "group_number": ("Group {number}", "Gruppe {number}"),
    # Tickets
    "tickets": ("Group tickets", "Gruppentickets"),
    "scan_or_open": ("Scan the square, or open", "Scanne das Bild oder öffne"),
    "type_code": ("and type the code", "und tippe den Code ein"),
    # The deck
    "cards": ("Cards", "Karten"),
    "training_card": ("Training card", "Trainingskarte"),
    "test_card": ("Test card", "Testkarte"),
    "training_cards": ("Training cards", "Trainingskarten"),
    "test_cards": ("Test cards", "Testkarten"),
    "keep_back": ("keep them back until the trees stand", "erst austeilen, wenn die Bäume stehen"),
    "one_set_each": ("one set for each group", "ein Satz für jede Gruppe"),
    "solutions": ("What the test cards show", "Was die Testkarten zeigen"),
    "for_teacher": ("For the teacher only", "Nur für die Lehrkraft"),
    # Trees
    "computer": ("Computer", "Computer"),
    "best_computer": ("Best computer", "Bester Computer"),
    "best": ("Best tree of depth {depth}", "Bester Baum der Tiefe {depth}"),
    "best_found": ("Best tree found at depth {depth}", "Bester gefundener Baum, Tiefe {depth}"),
    "baseline": ("Always the majority", "Immer die Mehrheit"),
    "board": ("current tree", "aktueller Baum"),
    "submission": ("handed in", "abgegeben"),
    "collected": ("collected", "eingesammelt"),
    "outside": ("built outside", "außerhalb gebaut"),
    "late": ("handed in late", "nachgereicht"),
    "not_handed_in": ("not handed in", "nicht abgegeben"),
    "question_count": ("{count} question|{count} questions", "{count} Frage|{count} Fragen"),
    "training_right": ("{score} training cards right", "{score} Trainingskarten richtig"),
    "told_apart": ("{score} alone on a leaf", "{score} allein auf einem Blatt"),
    "on_average": (
        "{things} things, {average} questions on average",
        "{things} Dinge, {average} Fragen im Schnitt",
    ),
    "planned_for": ("Computer, for {group}", "Computer, für {group}"),
    "planned_alike": ("the computer builds the same tree", "der Computer baut denselben Baum"),
    "key": ("Numbers count training cards:", "Die Zahlen zählen Trainingskarten:"),
    "missing_goes": ("no value: {answer}", "kein Wert: {answer}"),
    "unsorted": ("unsorted: {names}", "unsortiert: {names}"),
    "if": ("IF  ", "WENN"),
    "and": ("AND ", "UND "),
    "then": ("THEN", "DANN"),
    "always": ("ALWAYS", "IMMER"),
    "tie": ("tie", "Patt"),
    "chosen": ("set by hand", "selbst gesetzt"),
    "empty": ("no cards", "keine Karten"),
    "part": ("Part {number}", "Teil {number}"),
    "part_from": ("Part {number}, from part {above}", "Teil {number}, aus Teil {above}"),
    "see_part": ("Go to part\xa0{number}", "Weiter in Teil\xa0{number}"),
    "more_questions": (
        "{count} more question|{count} more questions",
        "{count} weitere Frage|{count} weitere Fragen",
    ),
    # The class report and the grades
    "class_report": ("Class report", "Klassenbericht"),
    "round_number": ("Round {number}", "Runde {number}"),
    "leaderboard": ("Leaderboard", "Rangliste"),
    "trees": ("Trees", "Bäume"),
    "record_sheets": ("Record sheets", "Testprotokolle"),
    "untested": ("not tested", "nicht getestet"),
    "landed_right": ("right: {name}", "richtig: {name}"),
    "landed_wrong": ("wrong: taken for {name}", "falsch: für {name} gehalten"),
    "landed_new": ("new: taken for {name}", "neu: für {name} gehalten"),
    "answered_late": (
        "answered after the reveal, not ranked",
        "erst nach dem Aufdecken beantwortet, nicht gewertet",
    ),
    "rounds_left_out": (
        "{count} earlier round is left out.|{count} earlier rounds are left out.",
        "{count} frühere Runde ist nicht abgedruckt.|{count} frühere Runden sind nicht abgedruckt.",
    ),
    "no_winner": (
        "The trees know different things, so they are not ranked.",
        "Die Bäume kennen verschiedene Dinge, deshalb gibt es keine Plätze.",
    ),
    "results": ("Results", "Ergebnisse"),
    "grown": ("Questions on average, grown", "Fragen im Schnitt, gewachsen"),
    "planned": ("Questions on average, planned", "Fragen im Schnitt, geplant"),
    "own_computer": ("Its own computer, on average", "Eigener Computer, im Schnitt"),
    "reflections": ("Reflection", "Zum Nachdenken"),
    "still_sealed": (
        "The class has not seen all test cards yet. These scores cover all of them.",
        "Die Klasse hat noch nicht alle Testkarten gesehen. Diese Ergebnisse umfassen alle.",
    ),
    "small_gaps": (
        "With {count} test cards, a gap of one card can be luck. Equal scores share a rank.",
        "Bei {count} Testkarten kann eine Karte Abstand Zufall sein. Gleiche Ergebnisse teilen "
        "sich einen Platz.",
    ),
    "known_only": (
        "Only test cards of a kind that was in training can be right, if they were tested before "
        "the reveal. Fewer questions break a tie.",
        "Richtig sein können nur Testkarten einer Sorte aus dem Training, die vor dem Aufdecken "
        "getestet wurden. Bei Gleichstand gewinnen weniger Fragen.",
    ),
    "grades_per_group": ("Grades by group", "Ergebnisse je Gruppe"),
    "grades_per_pupil": ("Grades by pupil", "Ergebnisse je Person"),
    "group": ("Group", "Gruppe"),
    "pupil": ("Nickname", "Spitzname"),
    "pupils": ("Pupils", "Mitglieder"),
    "round": ("Round", "Runde"),
    "rank": ("Rank", "Platz"),
    "test_correct": ("Test cards right", "Testkarten richtig"),
    "known_right": ("Known kinds right", "Bekannte richtig"),
    "test_percent": ("Test percent", "Test in Prozent"),
    "train_correct": ("Training cards right", "Trainingskarten richtig"),
    "things": ("Things", "Dinge"),
    "questions": ("Questions", "Fragen"),
    "average": ("Questions on average", "Fragen im Schnitt"),
    "beats_computer": ("Beat the computer", "Besser als der Computer"),
    "status": ("Status", "Status"),
    # The guide
    "guide": ("Teacher’s guide", "Leitfaden"),
    "ages": ("Ages {first} to {last}", "{first} bis {last} Jahre"),
    "minutes": ("{count} minutes", "{count} Minuten"),
    "minutes_short": ("{count} min", "{count} Min."),
    "steps": ("Steps on the tablets:", "Schritte auf den Tablets:"),
    "timing": ("Timing", "Ablauf"),
    "expected_answers": ("Expected answers", "Erwartete Antworten"),
}


@dataclass(frozen=True)
class Words:
    language: LanguageCode

    def __call__(self, key: str, **values: str | float) -> str:
        forms = TEXTS[key][LANGUAGES.index(self.language)].split("|")
        spelled = {k: v if isinstance(v, str) else self.number(v) for k, v in values.items()}
        return forms[0 if values.get("count") == 1 else -1].format_map(spelled)

    def number(self, value: float) -> str:
        """Every digit, so that a threshold shown is the threshold used."""
        digits = format(Decimal(repr(value + 0.0)).normalize(), ",f" if abs(value) >= 1e4 else "f")
        return digits.replace(",", "\u202f").replace(".", "," if self.language == "de" else ".")

    def date(self, day: date) -> str:
        return f"{day.day}.{day.month}.{day.year}" if self.language == "de" else f"{day:%Y-%m-%d}"

    def text(self, text: Mapping[str, str] | None) -> str:
        """In the other language where this one is lacking."""
        text = text or {}
        return text.get(self.language) or text.get("en") or text.get("de") or ""

    def either(self, choices: Sequence[str]) -> str:
        if len(choices) < 2:
            return choices[0] if choices else self("nothing")
        return f"{', '.join(choices[:-1])} {self('or')} {choices[-1]}"


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
