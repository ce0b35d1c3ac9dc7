"""The pupils' story in Safari's engine. Debian has it: apt-get install webkit2gtk-driver xvfb."""

import os
import subprocess

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.services import program
from tests.support.waiting import PATIENCE

pytestmark = [
    pytest.mark.needs("WebKitWebDriver", "Xvfb"),
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # selenium's own call
]


@pytest.fixture
def display():
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x960x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield ":" + screen.stdout.readline().strip()
        screen.terminate()


class WebKit:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        wait = WebDriverWait(self.driver, PATIENCE / 2, 0.1, [WebDriverException])
        return wait.until(lambda _: condition())

    def find(self, xpath):
        return self.until(lambda: self.driver.find_element("xpath", xpath))

    def click(self, xpath):
        self.until(lambda: self.driver.find_element("xpath", xpath).click() or True)

    def press(self, text):
        self.click(f"//button[normalize-space()='{text}']")

    def sees(self, text):
        shown = "return document.body.innerText.replace(/\\s/g, ' ')"
        self.until(lambda: text in self.driver.execute_script(shown))


@pytest.fixture
def webkit(display):
    env = os.environ | {"DISPLAY": display, "LANGUAGE": "en", "no_proxy": "*"}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
    with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
        driver.set_window_size(1024, 820)
        yield WebKit(driver)


def test_a_pupil_joins_builds_hands_in_and_sees_the_score(webkit, server, lesson):
    ben = lesson.join("Ben")
    webkit.driver.get(server.url)
    webkit.find("//input").send_keys(lesson.code.lower())
    webkit.press("Next")
    webkit.click("//button[contains(., 'Group 1')]")
    webkit.sees("Your nickname")
    webkit.find("//input").send_keys("Mia")
    webkit.press("Join")
    webkit.sees("Connected")

    webkit.find("//*[@data-card]")
    webkit.press("Fat")
    field = webkit.find("//input[@aria-label='Threshold']")
    first = float(field.get_property("value"))
    knob = webkit.find("//*[@data-grip='knob']")
    ActionChains(webkit.driver).drag_and_drop_by_offset(knob, 80, 0).perform()
    webkit.until(lambda: float(field.get_property("value")) > first)
    webkit.press("Add to tree")
    webkit.sees("In the tree")
    assert ben.board()["tree"]["threshold"] == float(field.get_property("value"))

    ben.split("n", "energy_kcal", 220.5)
    webkit.sees("Energy ≤ 220.5 kcal?")
    webkit.driver.refresh()
    webkit.press("Hand in")
    webkit.press("Hand in this tree")
    webkit.press("Done")

    lesson.change(phase="revealed")
    webkit.sees(f"{lesson.leaderboard()['Group 1']['test_correct']} of 15")
