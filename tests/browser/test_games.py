import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.support import games
from tests.support.api import Lesson
from tests.support.axe import scrolls_sideways, small_targets, violations
from tests.support.fingers import centre, drag
from tests.support.games import HALVING, TEST_PASTAS, truth
from tests.support.tablet import Tablet
from tests.support.waiting import eventually


class Player(Tablet):
    def pile(self, side):
        return self.page.get_by_role("region", name=side, exact=True)

    def ask(self, path, text):
        self.node(path).tap()
        self.page.get_by_label("A yes-or-no question").fill(text)
        self.tap("Ask it here")
        expect(self.page.get_by_role("heading", name=text)).to_be_visible()

    def sort(self, text):
        """Taps yes or no for each card that comes to hand."""
        hand = self.page.get_by_test_id("in-hand")
        expect(hand).to_be_visible()
        while hand.count():
            name = hand.inner_text()
            self.tap(truth(text, name.lower()).title())
            expect(hand.filter(has_text=name)).to_have_count(0)

    def examine(self, label):
        """Answers whatever is asked about the card on the test desk."""
        heading = self.page.get_by_role("region", name="The card being tested").locator("h2")
        while (text := heading.inner_text().splitlines()[-1]).endswith("?"):
            self.tap(truth(text, label).title())
            expect(heading).not_to_contain_text(text)

    def line(self, name):
        return self.page.get_by_role("listitem", name=name, exact=True)

    def hand_in(self):
        self.tap("Hand in")
        self.dialog.get_by_role("button", name="Hand in").tap()

    def describe(self, name, guess, question):
        self.page.get_by_label("What did you think of?").fill(name)
        self.page.get_by_label(f"Which question tells {name} from {guess}?").fill(question)

    def is_usable(self):
        page = self.page
        return (violations(page), small_targets(page), scrolls_sideways(page)) == ([], [], False)


def test_two_tablets_halve_the_pastas_and_test_all_six(device, teacher):
    lesson = teacher.start(template="pasta")
    ada, ben = (Player.seated(device, lesson, name) for name in ("Ada", "Ben"))

    ben.choose("Test")
    ben.tap("Back to the tree")
    ben.page.get_by_label("A yes-or-no question").fill("Is it a tube?")
    ben.tap("Keep as an idea")
    ada.tap("Is it a tube?")
    penne = ben.button("Penne")
    (x, y), (to_x, to_y) = centre(penne), centre(ben.pile("Yes"))
    drag(penne, to_x - x, to_y - y)
    expect(ada.pile("Yes")).to_contain_text("Penne")
    assert ada.is_usable()
    ada.sort("Is it a tube?")
    ben.expect_text("As even as can be!")
    ben.expect_node("y", "5 together")
    for path, text in list(HALVING.items())[1:]:
        player = ada if path[0] == "y" else ben
        player.ask(path, text)
        player.sort(text)
    for player in (ada, ben):
        player.expect_text("Every card has its own leaf!")
        expect(player.page.locator("[data-measure=average] b")).to_have_text("3.4")
        expect(player.page.locator("[data-measure=longest] b")).to_have_text("4")

    ben.choose("Table")
    ben.expect_text("any of the 46 gaps")
    assert ben.is_usable()
    ben.tap("Is it bent?")
    ben.sort("Is it bent?")
    ben.tap("Done")
    ben.expect_text("any of the 41 gaps")
    ben.choose("Computer")
    ben.expect_text("The computer needs as many questions as you.")

    ada.choose("Test")
    ben.choose("Test")
    ada.hand_in()
    for label in TEST_PASTAS:
        expect(ada.button("Yes")).to_be_visible()
        ada.examine(label)
        if label != TEST_PASTAS[-1]:
            ada.tap("Next card")
    ada.expect_text("Your teacher will reveal the names.")
    expect(ben.line("Test card 6")).to_contain_text("taken for Farfalle")
    assert not re.search("mezzaluna|mafaldine|calamarata", ben.page.content(), re.IGNORECASE)
    assert ada.is_usable()

    lesson.change(phase="revealed")
    expect(ben.line("Penne")).to_contain_text("right: Penne")
    expect(ben.line("Mezzaluna")).to_contain_text("new: taken for Tortellini")
    ben.line("Mezzaluna").get_by_role("button", name="Take in").tap()
    ben.expect_node("nyn", "2 together")
    ada.choose("Results")
    expect(ada.page.get_by_role("row", name="Group 1")).to_contain_text(re.compile("2 of 2.*3.4"))

    ben.tap("History")
    expect(ben.dialog).to_contain_text("Ben took in Mezzaluna")
    expect(ben.dialog.locator("img")).to_have_count(11)
    lesson.change(phase="closed")
    expect(ada.page.locator("[data-path] img")).to_have_count(11)


def test_two_pupils_teach_the_guessing_tree_at_the_same_leaf(device, teacher):
    lesson = teacher.start(template="guessing-game", groups=1)
    ada = Player.seated(device, lesson, "Ada")
    ben = Player.seated(device, lesson, "Ben", size=(390, 844))

    ada.tap("I’ve got one")
    ada.page.get_by_label("What did you think of?").fill("<b>dog</b>")
    ada.tap("Teach it")
    ada.tap("Play again")
    ben.tap("I’ve got one")
    for player, name, question in ((ada, "cat", "Does it purr"), (ben, "horse", "Can you ride it")):
        player.expect_text("My guess: <b>dog</b>. Right?")
        player.tap("No")
        player.describe(name, "<b>dog</b>", question)
    assert ben.is_usable()
    ada.tap("Yes")
    ben.expect_node("", "Does it purr?")
    ben.tap("Yes")
    ben.expect_text("Someone taught me this question in the meantime.")
    ben.tap("No")

    ben.expect_text("Now I know horse.")
    ada.expect_node("y", "cat")
    ada.tap("Play again")
    for answer in ("No", "Yes", "Yes"):
        ada.tap(answer)
    ada.expect_text("Got it with 2 questions: horse!")
    ada.choose("Computer")
    expect(ada.page.get_by_role("region", name="The computer’s tree")).to_contain_text("horse")
    ada.hand_in()
    ada.tap("Done")
    lesson.join("Cem").do("answer", question="q3", card=2, answer="no")
    expect(ada.button("Handed in")).to_have_count(0)
    assert ada.is_usable()


def test_a_group_tests_another_groups_tree_even_through_a_drop_and_a_reload(device, teacher):
    lesson = teacher.start(template="pasta")
    owner = lesson.join("Ada")
    games.build(owner, {"": "Is it a tube?"})
    owner.hand_in()
    lesson.join("Cem", 1).hand_in()
    ben = Player.seated(device, lesson, "Ben", 1, size=(768, 1024))
    ben.choose("Test")
    ben.page.get_by_label("Whose tree to test").select_option(label="Testing the tree of Group 1")
    expect(ben.page.get_by_role("heading", name="Is it a tube?")).to_be_visible()

    ben.page.context.set_offline(True)
    ben.tap("No")
    expect(ben.line("Corkscrew")).to_contain_text("Answered differently: Is it a tube?")
    ben.page.route("**/record-sheet/*", lambda route: route.abort())
    ben.page.context.set_offline(False)
    ben.page.reload()
    ben.expect_connection("live").page.unroute("**/record-sheet/*")

    ben.page.get_by_label("Whose tree to test").select_option(label="Testing the tree of Group 1")
    expect(ben.line("Corkscrew")).to_contain_text("wrong")
    assert lesson.leaderboard()["Group 1"]["game"]["clarity"] == {"agreed": 0, "answers": 1}


def test_a_teacher_plays_with_photos_corrects_a_question_and_reveals(device, dashboard, teacher):
    photo = io.BytesIO()
    Image.new("RGB", (900, 700), "olive").save(photo, "JPEG")
    page = dashboard("/teacher/new?template=pasta")
    page.get_by_role("button", name="Use your own things").tap()
    files = [{"name": f"{name}.jpg", "buffer": photo.getvalue()} for name in ("Oak", "Ash", "Elm")]
    files.append({"name": "Essay.jpg", "buffer": b"no picture"})
    page.locator("input[multiple]").set_input_files([f | {"mimeType": "image/jpeg"} for f in files])
    expect(page.get_by_text("Essay.jpg: This is not a whole JPEG")).to_be_visible()
    page.get_by_role("listitem", name="Elm").get_by_text("Test").tap()
    expect(page.get_by_text("To build with: 2. For the test: 1.")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("button", name="Done").tap()
    page.get_by_role("button", name="Start", exact=False).first.tap()
    page.wait_for_url("**/lessons/*")
    lesson = Lesson(teacher, teacher.get(f"lessons/{page.url.rpartition('/')[2]}/"))

    ada = Player.seated(device, lesson, "Ada")
    ada.ask("", "Is Ben silly?")
    eventually(lambda: ada.button("Oak").locator("img").evaluate("e => e.naturalWidth") == 640)
    page.get_by_role("button", name="Group 1").tap()
    page.get_by_role("dialog").locator("[data-path='']").tap()
    page.get_by_role("textbox", name="Question").fill("Is it lobed?")
    page.get_by_role("button", name="Save").tap()
    ada.expect_node("", "Is it lobed?")

    api = lesson.join("Ada")
    games.sort(api, "Is it lobed?", answer=lambda text, label: "yes" if label == "Oak" else "no")
    api.hand_in()
    games.observe(api, 2, "Elm", answer=lambda text, label: "no")
    wall = device(f"/projector/{lesson.id}#{lesson.info['projector_token']}", size=(1920, 1080))
    lesson.change(stage={"screen": "trees", "groups": [api.group_id, "computer"]})
    expect(wall.get_by_text("Is it lobed?")).to_have_count(2)
    lesson.change(phase="revealed", stage={"screen": "reveal"})
    expect(wall.get_by_text("taken for Ash")).to_be_visible()
    expect(wall.locator("main img")).to_have_count(2)
