import pytest
from playwright.sync_api import expect

from tests.support.tablet import Tablet
from tests.support.waiting import eventually


class Wifi:
    """Sits between a page and its sockets, which Chromium's offline mode leaves open."""

    def __init__(self, page):
        self.page, self.sends, self.hears = page, True, True
        page.route_web_socket("**/ws/**", self._relay)
        page.reload()

    def _relay(self, tablet):
        server = tablet.connect_to_server()
        tablet.on_message(lambda message: self.sends and server.send(message))
        server.on_message(lambda message: self.hears and tablet.send(message))

    def switch(self, on):
        self.sends = self.hears = on
        self.page.context.set_offline(not on)


def opened(device, lesson):
    return Tablet(device(f"/join/{lesson.groups[0]['code']}"))


def test_a_tablet_that_was_offline_catches_up_and_sends_what_it_kept(device, lesson):
    ben = lesson.join("Ben")
    ben.split()
    mia = opened(device, lesson)
    wifi = Wifi(mia.page)
    mia.join("Mia").try_out("n", "Energy", 220)

    wifi.switch(on=False)
    mia.expect_connection("offline")
    mia.tap("Add to tree")
    mia.expect_text("Your change is kept")
    mia.choose("Plane")
    ben.split("y", "sugar_g", 12)
    wifi.switch(on=True)

    mia.expect_connection("live")
    mia.expect_node("n", "Energy ≤ 220 kcal?")
    mia.expect_node("y", "Sugar ≤ 12 g?")
    expect(mia.page.get_by_role("combobox").first).to_be_visible()
    assert ben.board()["revision"] == 3


@pytest.mark.parametrize("lost", ["sends", "hears"])
def test_an_unconfirmed_command_outlasts_a_reload_and_applies_once(device, lesson, lost):
    ben = lesson.join("Ben")
    mia = opened(device, lesson)
    wifi = Wifi(mia.page)
    mia.join("Mia").try_out("", "Fat", 8)

    setattr(wifi, lost, False)
    mia.tap("Add to tree")
    expect(mia.button("On its way")).to_be_visible()
    mia.page.goto("about:blank")
    setattr(wifi, lost, True)
    mia.page.goto("/")

    expect(mia.button("In the tree")).to_be_visible()
    assert ben.board()["revision"] == 1


@pytest.mark.parametrize("socket", [lambda s: s.close(), lambda s: None], ids=["shut", "hangs"])
def test_without_sockets_a_tablet_works_by_polling(device, lesson, socket):
    ben = lesson.join("Ben")
    mia = opened(device, lesson)
    mia.page.route_web_socket("**/ws/**", socket)
    mia.page.reload()
    mia.join("Mia", connection="polling").ask("", "Fat", 8)
    mia.expect_node("", "Fat ≤ 8 g?")

    ben.split("n", "energy_kcal", 220)
    ben.post("me/presence/", type="presence", path="n")
    expect(mia.page.get_by_role("img", name="Ben is here")).to_be_visible()
    lesson.change(message="Two more minutes")
    mia.expect_node("n", "Energy ≤ 220 kcal?")
    mia.expect_text("Two more minutes")
    mia.tap("Hand in")
    mia.tap("Hand in this tree")
    expect(mia.dialog).to_contain_text("Your tree is handed in")
    assert ben.view()["submission"]["board_revision"] == 2


def test_a_kept_command_that_clashes_after_a_reload_is_not_lost_in_silence(device, lesson):
    mia = opened(device, lesson)
    wifi = Wifi(mia.page)
    mia.join("Mia").try_out("", "Fat", 8)
    wifi.sends = False
    mia.tap("Add to tree")
    mia.page.goto("about:blank")
    lesson.join("Ben").split("", "salt_g", 1)

    # The refusal comes while the page still waits for its cards.
    wifi.sends, held = True, []
    mia.page.route("**/cards/*", lambda route: held.append(route))
    mia.page.goto("/")
    eventually(lambda: mia.page.evaluate("localStorage.length") == 1 and held)
    held[0].continue_()
    mia.expect_text("Someone was quicker: Ben asked “Salt ≤ 1 g?”")
