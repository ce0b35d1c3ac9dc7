"""A teacher's page, handled by what it says."""

import re

from playwright.sync_api import expect

from tests.support.axe import scrolls_sideways, violations

PHONE = (390, 844)


class Dashboard:
    def __init__(self, page):
        self.page = page

    @classmethod
    def of(cls, dashboard, lesson, **options):
        return cls(dashboard(f"/teacher/lessons/{lesson.id}", **options)).expect_connection("live")

    def expect_connection(self, status):
        expect(self.page.locator(f"[data-connection={status}]")).to_be_attached()
        return self

    @property
    def dialog(self):
        """The one in front."""
        return self.page.locator("[role=dialog], [role=alertdialog]").last

    def tap(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def finish(self, name):
        """Taps what closes the dialog in front, and waits until it has."""
        front = self.dialog.element_handle()
        self.tap(name)
        front.wait_for_element_state("hidden")

    def follow(self, name):
        self.page.get_by_role("link", name=re.compile(f"^{name}")).first.click()

    def open_tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def select(self, label, option):
        self.page.get_by_role("combobox", name=label, exact=True).select_option(label=option)

    def tap_text(self, text):
        """A switch, a checkbox or a fold."""
        self.page.get_by_text(text, exact=True).last.click()

    def tile(self, name):
        heading = self.page.get_by_role("heading", name=name, exact=True)
        return self.page.get_by_role("listitem").filter(has=heading)

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    @property
    def code(self):
        return self.page.get_by_test_id("lesson-code").last

    @property
    def lesson_path(self):
        """In the API."""
        return f"lessons/{self.page.url.partition('/lessons/')[2].partition('?')[0]}/"

    def expect_text(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def check(self):
        assert violations(self.page) == []
        assert not scrolls_sideways(self.page)
