import pytest
import zxingcpp

from classroom.lessons.templates import templates
from classroom.reports.printouts import guide_of
from classroom.reports.sheets.guide import guide_pdf
from classroom.reports.sheets.pages import Paper
from classroom.reports.texts import Words
from tests.support import games
from tests.support.printouts import A4, LETTER, Printout, fetch, printout


def test_each_tickets_qr_code_joins_its_group(teacher, nobody):
    lesson = teacher.start(groups=9, language="de")

    tickets = printout(teacher, f"{lesson.path}reports/tickets/", paper="letter")

    links = [found.text for page in (0, 1) for found in zxingcpp.read_barcodes(tickets.grey(page))]
    assert sorted(links) == sorted(f"http://testserver/join/{g['code']}" for g in lesson.groups)
    assert tickets.sizes == {LETTER}
    assert "Gruppe 9" in tickets.texts[1]
    assert lesson.groups[8]["code"] in tickets.texts[1].replace(" ", "")
    assert tickets.keeps_its_margins()


def test_the_deck_keeps_test_cards_on_pages_of_their_own(teacher, lesson):
    teacher.ok("PATCH", lesson.path, {"features": ["fat_g", "salt_g"]})

    deck = printout(teacher, f"{lesson.path}reports/deck/", language="de")

    assert deck.sizes == {A4}
    assert [text.count("Trainingskarte ") for text in deck.texts] == [12, 12, 12, 4, 0, 0]
    assert [text.count("Testkarte ") for text in deck.texts] == [0, 0, 0, 0, 12, 3]
    assert "Apfel Fett 0,2 g Salz 0 g" in deck.texts[0]
    assert "Zucker" not in deck.texts[0]
    assert deck.text.count("empfehlenswert") == 55
    assert deck.keeps_its_margins()

    def band(page):
        return sum(deck.grey(page, 1).crop((130, 77, 180, 88)).tobytes()) / 550

    assert band(4) - band(0) > 80


def test_a_deck_without_labels_offers_each_to_tick(teacher, lesson):
    deck = printout(teacher, f"{lesson.path}reports/deck/", labels=False)

    assert deck.text.count("rather recommendable") == 55
    assert deck.text.count("rather not recommendable") == 55


def test_a_large_deck_is_thinned_evenly_and_says_so(teacher):
    rows = "".join(f"{n},{'early' if n < 500 else 'late'}\n" for n in range(1000))
    dataset = teacher.upload(f"size,kind\n{rows}".replace("\n1,", "\n1.5,"))
    lesson = teacher.start(dataset_id=dataset, target="kind")

    deck = printout(teacher, f"{lesson.path}reports/deck/")

    assert len(deck.pages) == 20
    assert "Training cards (270 of 700)" in deck.texts[0]
    assert "Test cards (135 of 300)" in deck.texts[-1]
    assert " ".join(deck.texts[:13]).count("late") == 135


def test_a_card_holds_thirty_features_and_more_are_refused(teacher):
    names = [f"feature {n}" for n in range(31)]
    rows = [",".join([*(f"{row % 3}.5" for _ in names), "ab"[row % 2]]) for row in range(6)]
    dataset = teacher.upload("\n".join([",".join([*names, "kind"]), *rows]))
    lesson = teacher.start(dataset_id=dataset, target="kind")
    path = f"{lesson.path}reports/deck/"
    assert teacher.refusal("GET", path) == (409, "too_many_features")

    lesson.change(features=names[:30])
    deck = printout(teacher, path, paper="letter")

    assert deck.text.count("feature 29") == 6
    assert deck.keeps_its_margins()


def test_a_surveys_long_questions_and_answers_are_printed_whole(teacher):
    question, answer = "How do you usually get to school in winter?", "I am driven by my parents"
    dataset = teacher.upload(f"{question},late\n" + f"{answer},yes\nBy bike,no\n" * 3)
    lesson = teacher.start(dataset_id=dataset, target="late")

    assert f"{question} {answer}" in printout(teacher, f"{lesson.path}reports/deck/").text


def test_the_deck_of_a_sample_has_its_cards(teacher):
    lesson = teacher.start(template="skiing")
    summer = lesson.info["samples"][1]["id"]
    first = teacher.get(f"{lesson.path}cards/", sample_id=summer)["results"][0]

    deck = printout(teacher, f"{lesson.path}reports/deck/", sample_id=summer)

    assert f"Training card {first['id'] + 1} " in deck.texts[0]
    assert "Training card 1 " not in deck.texts[0]


def test_test_pastas_have_pictures_but_their_names_are_on_the_teachers_page(teacher):
    lesson = teacher.start(template="pasta")

    deck = printout(teacher, f"{lesson.path}reports/deck/")

    pictures = [sum(one.type == 3 for one in page.get_objects()) for page in deck.pages]
    assert pictures == [10, 6, 0]
    assert not any(name in deck.texts[1].lower() for name in games.TEST_PASTAS)
    assert "Card 11: Mezzaluna" in deck.texts[2]
    guessing = teacher.start(template="guessing-game")
    assert teacher.refusal("GET", f"{guessing.path}reports/deck/") == (409, "no_deck")


def test_the_class_report_has_ranks_trees_and_reflections_as_they_were_typed(teacher):
    lesson = teacher.start(groups=4)
    ana, ben, _ = lesson.join("Łucja"), lesson.join("<b>Oğuz&amp;", 1), lesson.join("李明", 2)
    ana.split()
    ana.split("n", "energy_kcal", 220)
    ana.split("y", "sugar_g", 12.5)
    ana.hand_in()
    ben.split(feature="salt_g", threshold=0.123)
    ben.hand_in()
    prompt = lesson.info["script"]["reflection"][0]["id"]
    typed = '<img src="a.png"/> {0} ) Tj ≤ 8'
    ben.ok("PUT", f"me/reflections/{prompt}/", {"text": typed, "version": 1})
    ana.ok("PUT", f"me/reflections/{prompt}/", {"text": "W" * 1000, "version": 1})

    report = printout(teacher, f"{lesson.path}reports/class/")

    assert "1 Group 1 Łucja 13 of 15 35 of 40 3" in report.text
    assert "Group 3 [LiMing] · not handed in" in report.text
    assert "spelled in Latin letters" in report.texts[0]
    assert "Group 4" not in report.text
    assert "≤ 0.123 g?" in report.text
    assert f"<b>Oğuz&amp; Group 2 {typed}" in report.text
    assert report.text.count("W") >= 1000
    assert "has not seen all test cards" in report.text
    assert report.keeps_its_margins()


def test_a_games_report_counts_known_kinds_and_average_questions(teacher):
    lesson = teacher.start(template="pasta")
    ana = lesson.join("Ana")
    games.build(ana)
    ana.hand_in()
    games.observe_all(ana)

    report = printout(teacher, f"{lesson.path}reports/class/", language="de")

    assert "1 Gruppe 1 Ana 2 von 2 10 3,4 3,4" in report.text
    assert "10 Dinge, 3,4 Fragen im Schnitt · der Computer baut denselben Baum" in report.text
    assert "Korkenzieher" in report.text
    assert "Mezzaluna Is it a tube? nein · Is it filled? ja · Is it square? nein" in report.text
    assert "neu: für Tortellini gehalten" in report.text
    assert "richtig: Penne" in report.text


def test_a_record_sheet_says_which_answers_came_after_the_reveal(teacher):
    lesson = teacher.start(template="pasta")
    ana = lesson.join("Ana")
    games.build(ana, {"": "Is it square?"})
    ana.hand_in()
    games.observe(ana, 13, "penne")
    lesson.change(phase="revealed")
    games.observe(ana, 14, "ravioli")

    report = printout(teacher, f"{lesson.path}reports/class/")

    assert "Group 1 Ana 0 of 2" in report.text
    assert "right: Ravioli answered after the reveal" in report.text
    assert report.text.count("answered after the reveal") == 1


def test_a_guessing_games_report_sets_the_planned_tree_beside_the_grown_one(teacher):
    lesson = teacher.start(template="guessing-game")
    ana = lesson.join("Ana")
    games.teach(ana, "dog")
    for name in ("cat", "hen", "owl"):
        games.teach(ana, name, "dog", f"Is it the {name}?")
    ana.do("idea", text="Is it a bird?")
    games.sort(ana, "Is it a bird?", answer=lambda _, name: "yes" if name in "hen owl" else "no")
    ana.hand_in()

    report = printout(teacher, f"{lesson.path}reports/class/")

    assert "Group 1 Ana 4 2.25 2 " in report.text
    grown, planned = report.text.split("Computer, for Group 1")
    assert "Is it a bird?" in planned
    assert "Is it a bird?" not in grown


def test_the_class_report_keeps_earlier_rounds_under_their_own_rules(teacher):
    lesson = teacher.start(template="go-outside")
    ana = lesson.join("Ana")
    feature, other = lesson.info["rules"]["features"]
    ana.split(feature=feature, threshold=20.625)
    ana.hand_in()
    first = lesson.leaderboard()["Group 1"]
    lesson.change(phase="revealed")
    for _ in range(2):
        teacher.post(f"{lesson.path}data/", points=40, noise=0)
    lesson.change(features=[other])

    now, then = printout(teacher, f"{lesson.path}reports/class/").text.split("Round 1 · Leader")

    assert "Round 3 · Leaderboard" in now
    assert "Group 1 Ana · not handed in" in now
    assert f"Group 1 Ana {first['test_correct']} of" in then
    assert "20.625" in then
    assert "20.625" not in now
    assert "Round 2" not in now + then


@pytest.mark.parametrize("template", ["guessing-game", "skiing"])
def test_a_lesson_that_nobody_has_joined_has_a_report(teacher, template):
    lesson = teacher.start(template=template)

    assert "Class report" in printout(teacher, f"{lesson.path}reports/class/").text


@pytest.mark.parametrize("template", templates().values(), ids=templates())
def test_every_guide_is_one_whole_page(template):
    for size, language in [("a4", "en"), ("a4", "de"), ("letter", "en"), ("letter", "de")]:
        paper = Paper(size, language, "Guide")

        guide = Printout(guide_pdf(paper, guide_of(template, Words(language))))

        assert len(guide.pages) == 1
        answer = template.guide.answers[-1].answer[language]
        assert "".join(answer.split()) in guide.text.replace(" ", "").replace("\ufffe", "-")


def test_a_file_has_a_name_and_suits_a_caller_who_accepts_only_its_type(teacher, lesson):
    path, accept = "templates/food/reports/guide/", {"Accept": "application/pdf"}
    assert teacher.request("GET", path, headers=accept).content.startswith(b"%PDF")
    assert teacher.refusal("GET", "templates/x/reports/guide/", headers=accept)[0] == 404

    lesson.change(title='../a"b: c')
    named = fetch(teacher, f"{lesson.path}reports/lesson/").headers["Content-Disposition"]
    assert named == 'attachment; filename="ab c.treeroom.json"'


@pytest.mark.parametrize("name", ["tickets", "deck", "class", "grades", "lesson"])
def test_a_lessons_files_are_for_its_teachers(lesson, colleague, nobody, name):
    path = f"{lesson.path}reports/{name}/"
    callers = nobody, lesson.join("Ana"), lesson.projector(), colleague

    assert [caller.refusal("GET", path)[0] for caller in callers] == [401, 403, 403, 404]
