"""The table of cards on a pupil's page."""

from tests.support.tablet import Tablet


class Table(Tablet):
    def __init__(self, page):
        super().__init__(page)
        self.divider = page.get_by_role("slider", name="Divider")
        self.yes = page.get_by_role("group", name="Yes side").last
        self.no = page.get_by_role("group", name="No side").last
        self.errors = page.get_by_role("status").filter(has_text="wrong").locator("> b").last
        self.cards = page.locator("[data-card]")

    @classmethod
    def open(cls, device, lesson, feature=None, nickname="Ada", **options):
        table = cls.seated(device, lesson, nickname, **options)
        if feature:
            table.choose(feature)
        return table

    def control(self, part_of_name):
        return self.page.get_by_role("button", name=part_of_name)

    def rest(self):
        """Until the cards have landed."""
        self.page.evaluate("Promise.allSettled(document.getAnimations().map(a => a.finished))")

    def wrong_cards(self):
        names = self.cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")
        return sorted(name.split(",")[0] for name in names if name.endswith("wrong"))
