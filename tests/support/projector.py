"""The page on the wall."""

from playwright.sync_api import expect

from tests.support import axe

# Anything that could scroll, and any text or picture that the screen's edge cuts off.
_SPILLS = """() => [...document.querySelectorAll("html, body *")].filter((e) => {
    const scrolls = (overflow, inner, outer) => /auto|scroll/.test(overflow) && inner > outer + 1;
    const style = getComputedStyle(e), box = e.getBoundingClientRect();
    return scrolls(style.overflowY, e.scrollHeight, e.clientHeight)
        || scrolls(style.overflowX, e.scrollWidth, e.clientWidth)
        || (!e.children.length && (e.textContent || e.src) && !e.ariaHidden && box.width > 1
            && (Math.min(box.left, box.top) < -1 || box.right > innerWidth + 1
                || box.bottom > innerHeight + 1));
}).map((e) => e.outerHTML.slice(0, 120))"""

# The px of a node's text as drawn, or 0 if its tile cuts it off.
_TEXT_SIZE = """(node) => {
    const box = node.getBoundingClientRect();
    const tile = node.closest("section").getBoundingClientRect();
    const isInside = box.left >= tile.left && box.right <= tile.right && box.bottom <= tile.bottom;
    return isInside * parseFloat(getComputedStyle(node).fontSize) * box.width / node.offsetWidth;
}"""


class Wall:
    def __init__(self, device, lesson, size=(1920, 1080), **options):
        path = f"/projector/{lesson.id}#{lesson.info['projector_token']}"
        self.page = device(path, size, **options)

    def expect_text(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def tile(self, name):
        heading = self.page.get_by_role("heading", name=name, exact=True)
        return self.page.locator("section").filter(has=heading)

    def line(self, name):
        heading = self.page.get_by_role("rowheader", name=name)
        return self.page.get_by_role("row").filter(has=heading)

    def smallest_text(self, name, path):
        """In px, on the way to `path` in that tile's tree."""
        way = [self.tile(name).locator(f'[data-path="{path[:n]}"]') for n in range(len(path) + 1)]
        expect(way[-1]).to_be_visible()
        axe.settle(self.page)
        return min(node.evaluate(_TEXT_SIZE) for node in way)

    def spills(self):
        axe.settle(self.page)
        return self.page.evaluate(_SPILLS)
