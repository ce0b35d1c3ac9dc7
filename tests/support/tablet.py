"""A pupil's page, handled as a child would: by what it says, and by touch."""

from playwright.sync_api import expect

from tests.support.server import ROOT


def worked_example(teacher, **rules):
    """A lesson on the eleven foods, all of them training cards, and one test card besides."""
    table = (ROOT / "tests/golden/foods-11.csv").read_text() + "pear,57,0.1,9.8,0.4,yes\n"
    source = {"dataset_id": teacher.upload(table), "target": "recommended", "test_rows": [11]}
    return teacher.start(**source, criterion="errors", **rules)


class Tablet:
    def __init__(self, page):
        self.page = page

    @classmethod
    def seated(cls, device, lesson, nickname, group=0, **options):
        return cls(device(f"/join/{lesson.groups[group]['code']}", **options)).join(nickname)

    def join(self, nickname, connection="live"):
        self.page.get_by_label("Your nickname").fill(nickname)
        self.tap("Join")
        return self.expect_connection(connection)

    def expect_connection(self, status):
        expect(self.page.locator(f"[data-connection={status}]")).to_be_attached()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).tap()

    def choose(self, name):
        """A feature or a tool."""
        self.page.get_by_role("radio", name=name, exact=True).tap()

    def node(self, path):
        return self.page.get_by_role("region", name="Our tree").locator(f"[data-path='{path}']")

    @property
    def threshold(self):
        return self.page.get_by_role("textbox", name="Threshold")

    @property
    def dialog(self):
        return self.page.locator("[role=dialog], [role=alertdialog]")

    def try_out(self, path, feature, threshold):
        self.node(path).tap()
        self.choose(feature)
        self.threshold.fill(str(threshold))

    def ask(self, path, feature, threshold):
        self.try_out(path, feature, threshold)
        self.tap("Add to tree")

    def expect_text(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def expect_node(self, path, text):
        expect(self.node(path)).to_contain_text(text)
