def test_every_gap_of_the_split_table_is_what_asking_it_gives(lesson):
    fox = lesson.join("Fox")
    table = fox.get(f"{fox.path}splits/")
    sugar = next(one for one in table["features"] if one["feature"] == "sugar_g")

    assert len(table["card_ids"]) == 40
    for gap in sugar["gaps"][::5]:
        board = fox.split("", "sugar_g", gap["threshold"])
        tried = fox.post(f"{fox.path}try/", path="", feature="sugar_g", threshold=gap["threshold"])
        assert board["errors"] == gap["errors"] == tried["gap"]["errors"]
        assert board["tree"]["yes"]["counts"] == gap["yes"]["counts"]


def test_the_best_question_needs_help_level_4(lesson):
    fox = lesson.join("Fox")
    assert fox.refusal("GET", f"{fox.path}best-question/") == (403, "help_level")

    lesson.change(help_level=4, max_depth=1)
    best = fox.get(f"{fox.path}best-question/")["best"]

    assert 40 - best["gap"]["errors"] == lesson.leaderboard()["Computer"]["train_correct"]


def test_an_invented_card_gets_a_label_a_confidence_and_a_path(lesson):
    fox = lesson.join("Fox")
    leaf = fox.split("", "fat_g", 8)["tree"]["yes"]

    on, above = fox.post(f"{fox.path}classify/", cards=[{"fat_g": 8}, {"fat_g": 8.1}])["results"]

    assert (on["path"], above["path"], on["label"]) == ("y", "n", leaf["label"])
    assert on["confidence"] == max(leaf["counts"].values()) / sum(leaf["counts"].values())
    for card, code in (({"fat": 1}, "unknown_feature"), ({"fat_g": "8"}, "invalid")):
        assert fox.refusal("POST", f"{fox.path}classify/", {"cards": [card]}) == (400, code)


def test_cards_and_split_tables_travel_compressed(lesson):
    """With thousands of cards each is a megabyte or two, for every tablet on one access point."""
    fox = lesson.join("Fox")

    for path in (f"{lesson.path}cards/", f"{fox.path}splits/"):
        response = fox.request("GET", path)
        assert response.num_bytes_downloaded < len(response.content) / 3
