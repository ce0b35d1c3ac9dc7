"""A teacher's own table, by each way in."""

import re

from playwright.sync_api import expect

SURVEY = "\r\n".join(
    [
        "Umfrage der 7b;;;;;;",
        ";;;;;;",
        "Nr.;Name;Größe;Schlaf;Frühstück;Schritte;müde",
        *(
            f"{i + 1};Kind {chr(65 + i % 26)}{'ö' * (i // 26)};1,{40 + i * 7 % 31} m;"
            f"{'etwa acht' if i == 4 else f'{6 + i % 4},5'};{['Müsli', 'Brot', 'nichts'][i % 3]};"
            f"{2 + i % 9}.{100 + i * 37 % 800};"
            f"{['Ja', 'ja', 'nein', 'nein'][i % 4] if i % 10 else 'ja'}"
            for i in range(40)
        ),
        ";;;;;;",
        "Quelle: eigene Erhebung;;;;;;",
    ]
).encode("cp1252")


def choose_file(page, name, content):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def tile(page, name):
    return page.get_by_role("region", name=name, exact=True)


def stored_rows(teacher, page):
    expect(page.get_by_role("link", name="Download as CSV")).to_be_visible()
    rows = teacher.get(f"datasets/{page.url.rsplit('/', 1)[1]}/rows/")["results"]
    return [row["values"] for row in rows]


def test_a_german_excel_csv_becomes_a_graded_lesson(dashboard, teacher):
    page = dashboard("/teacher/datasets", locale="de-DE")
    choose_file(page, "Umfrage 7b.csv", SURVEY)

    expect(page.get_by_text("Zeile 8: „etwa acht“ ist keine Zahl.")).to_be_visible()
    expect(button(page, "Speichern und Stunde starten")).to_be_disabled()
    page.get_by_label("Die richtige Zahl für „etwa acht“").fill("6,5")
    button(page, "Korrigieren").click()
    expect(button(page, "Speichern und Stunde starten")).to_be_enabled()
    page.reload()
    expect(page.get_by_role("heading", name="40 Karten, wie die Klasse sie sieht")).to_be_visible()
    expect(tile(page, "Größe")).to_contain_text("1,7 m")
    expect(tile(page, "Nr.").get_by_label("Art", exact=True)).to_have_value("name")
    button(page, "Speichern und Stunde starten").click()
    page.wait_for_url(re.compile(r"/teacher/new\?dataset=\w+&target=m%C3%BCde"))
    with page.expect_request(
        lambda sent: sent.method == "POST" and "/lessons/" in sent.url
    ) as start:
        button(page, "Stunde starten").click()
    assert start.value.post_data_json["yes_first"]
    page.wait_for_url("**/teacher/lessons/*")

    path = f"lessons/{page.url.rsplit('/', 1)[1]}/"
    code = teacher.get(path)["groups"][0]["code"]
    admission = teacher.using(None).post("join/", code=code, nickname="Jörg")
    pupil, group = teacher.using(admission["token"]), f"groups/{admission['group_id']}/"
    deck = pupil.get(f"{path}cards/")
    pupil.post(f"{group}commands/", type="split", id="c", path="", feature="Schlaf", threshold=8)
    pupil.post(f"{group}submissions/")
    teacher.patch(path, phase="revealed")

    cards = teacher.get(f"{path}cards/")["results"]
    right = [
        (c["values"]["Schlaf"] <= 8) == (c["label"] == "ja") for c in cards if c["set"] == "test"
    ]
    entries = pupil.get(f"{path}leaderboard/")["entries"]
    [entry] = [entry for entry in entries if entry["group_id"] == admission["group_id"]]
    assert [f["name"] for f in deck["features"]] == ["Größe", "Schlaf", "Frühstück", "Schritte"]
    assert min(card["values"]["Schritte"] for card in cards) == 2100
    assert (len(right), entry["test_correct"]) == (12, sum(right))


def test_a_pasted_table_is_settled_and_shaped_in_the_preview(dashboard, teacher):
    page = dashboard("/teacher/datasets")
    page.get_by_role("button", name="Paste a table").click()
    page.get_by_role("textbox").fill(
        "mass\tsize\tmark\tspare\n1,234\tlow\t3\ta\n2,500\thigh\t9\ta\n900\tlow\t7\tb\n"
    )
    button(page, "Preview the cards").click()

    button(page, "The whole number 1234").click()
    button(tile(page, "spare"), "Drop the column").click()
    button(tile(page, "size"), "Settings of the column").click()
    page.get_by_text("The categories have an order").click()
    button(page, "Move “low” up").click()
    button(page, "Apply").click()
    button(tile(page, "mark"), "Settings of the column").click()
    page.get_by_label("Name", exact=True).fill("result")
    page.get_by_text("Turn the numbers into two labels").click()
    page.get_by_label("Cut-off").fill("5")
    button(page, "Apply").click()
    expect(tile(page, "result")).to_contain_text("Labels")
    button(page, "Save").click()

    assert stored_rows(teacher, page) == [
        {"mass": 1234, "size": "low", "result": "low"},
        {"mass": 2500, "size": "high", "result": "high"},
        {"mass": 900, "size": "low", "result": "high"},
    ]
    stored = teacher.get(f"datasets/{page.url.rsplit('/', 1)[1]}/")
    assert (stored["target"], stored["columns"][1]["categories"]) == ("result", ["low", "high"])


def test_typed_cards_outlast_a_reload_and_can_be_edited_later(dashboard, teacher):
    page = dashboard("/teacher/datasets/type")
    for column, cells in enumerate([["legs", "2", "4"], ["flies", "yes", "no"]], 1):
        page.get_by_label(f"Name of column {column}").click()
        page.keyboard.type("\n".join(cells))
    page.reload()
    button(page, "Preview the cards").click()
    button(page, "Save").click()

    page.get_by_role("radio", name="All cards").click()
    button(page, "Edit card 2").click()
    page.get_by_role("dialog").get_by_label("legs").fill("6")
    button(page.get_by_role("dialog"), "Save").click()
    expect(page.get_by_role("cell", name="6", exact=True)).to_be_visible()
    button(page, "Delete card 1").click()
    button(page.get_by_role("alertdialog"), "Delete").click()

    expect(button(page, "Edit card 2")).to_have_count(0)
    assert stored_rows(teacher, page) == [{"legs": 6, "flies": "no"}]


def test_a_file_that_is_no_table_is_refused_in_words(dashboard):
    page = dashboard("/teacher/datasets", locale="de-DE")

    choose_file(page, "Brief.csv", b"%PDF-1.7\n1 0 obj\n")

    expect(page.get_by_role("alert")).to_contain_text("Diese Datei ist keine Tabelle.")


def test_the_class_collects_cards_until_the_teacher_stops_it(dashboard, device, teacher):
    page = dashboard("/teacher/datasets/collect")
    page.get_by_role("textbox", name="Question 1").fill("Sleep")
    page.get_by_role("textbox", name="Question 2").fill("Tired")
    page.get_by_label("The list, with commas").fill("a little, very")
    button(page, "Start collecting").click()
    code = page.get_by_test_id("collection-code").inner_text()

    tablet = device()
    tablet.get_by_role("textbox").fill(code.lower())
    tablet.keyboard.press("Enter")
    tablet.get_by_label("Sleep").fill("7,5")
    tablet.get_by_role("radio", name="very").click()
    button(tablet, "Send my card").click()
    expect(page.get_by_text("1 card so far")).to_be_visible()

    button(page, "Stop collecting").click()
    expect(page.get_by_test_id("collection-code")).to_have_count(0)
    button(tablet, "Make another card").click()
    tablet.get_by_label("Sleep").fill("9")
    tablet.get_by_role("radio", name="a little").click()
    button(tablet, "Send my card").click()

    expect(tablet.get_by_text("The class isn’t collecting any more cards.")).to_be_visible()
    assert stored_rows(teacher, page) == [{"Sleep": 7.5, "Tired": "very"}]


def test_changes_to_a_built_in_set_go_into_a_copy_that_can_be_reshaped(dashboard, teacher):
    page = dashboard("/teacher/datasets/penguins")
    button(tile(page, "Island"), "Drop the column").click()
    button(page, "Save as a copy").click()
    expect(page.get_by_role("heading", name="Palmer penguins (copy)")).to_be_visible()

    for name in ("sex", "kind"):
        button(tile(page, "Species"), "Settings of the column").click()
        page.get_by_label("Name", exact=True).fill(name)
        button(page, "Apply").click()
        if name == "sex":
            expect(page.get_by_role("alert")).to_contain_text("Two columns are called “sex”.")
            button(page, "Undo the last change").click()
    button(page, "Save and start a lesson").click()

    page.wait_for_url(re.compile(r"/teacher/new\?dataset=\w+&target=kind"))
    copy = teacher.get(f"datasets/{re.search(r'dataset=(.+)&', page.url)[1]}/")
    assert [column["name"] for column in copy["columns"]][:2] == ["kind", "bill_length_mm"]
