"""Real touch input, which Playwright itself offers only for taps."""

REST_MS = 150


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Stays on the glass for the length of a `with`."""

    def __init__(self, page, at):
        self.page, self.at = page, at
        self.session = page.context.new_cdp_session(page)

    def __enter__(self):
        self._touch("touchStart", self.at)
        return self

    def __exit__(self, *exception):
        # A finger lifted in motion is a fling, and Chromium swallows the tap that follows one.
        self.page.wait_for_timeout(REST_MS)
        self._touch("touchEnd")
        self.session.detach()

    def move(self, dx=0, dy=0, steps=5):
        for _ in range(steps):
            self.at = (self.at[0] + dx / steps, self.at[1] + dy / steps)
            self._touch("touchMove", self.at)

    def _touch(self, type, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.session.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": touches})


def drag(locator, dx=0, dy=0):
    with Finger(locator.page, centre(locator)) as finger:
        finger.move(dx, dy)
