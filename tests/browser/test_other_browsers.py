"""First Steps, played to its end in Firefox and in WebKit."""

import contextlib
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.phone import TIMELINE, bundled
from tests.support import FIRST_STEPS, program


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    service, options = webdriver.WebKitGTKService(program("WebKitWebDriver")), webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE) as screen:
        try:
            service.env = {**service.env, "DISPLAY": f":{int(screen.stdout.readline())}"}
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own driver for WebKit does
@pytest.mark.parametrize("browser_of", [firefox, webkit])
def test_first_steps(browser_of, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with browser_of() as driver:
        driver.get(bundled(FIRST_STEPS))
        driver.execute_script(TIMELINE)

        def find(selector, name=""):
            script = """const [selector, name] = arguments;
                const top = [...document.querySelectorAll("main, dialog[open]")].at(-1);
                const found = [...top.querySelectorAll(selector)].find((each) =>
                    (each.getAttribute("aria-label") ?? each.textContent).startsWith(name));
                found?.scrollIntoView({ block: "center" });
                return found;"""
            return WebDriverWait(driver, 30).until(lambda _: driver.execute_script(script, selector, name), name)

        def click(selector, *names):
            for name in names:
                driver.execute_script("window.hurried = (window.hurried ?? 0) + 1000")
                box = driver.execute_script(
                    "return arguments[0].getBoundingClientRect().toJSON()", find(selector, name)
                )
                mouse = webdriver.ActionChains(driver, duration=0).w3c_actions
                mouse.pointer_action.move_to_location(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2).click()
                mouse.perform()

        click("button", "Play on screen", "Start", "11", "35", "OK")
        click(".card", "46")
        click("[data-card]", "")
        click("button", "OK")
        click(".card", "69")
        click(
            "button", "Machine", "2", "5", "OK", "OK", "+9", "16", "OK", "42", "+6", "OK", "Code", *"0247", "OK", "OK"
        )
        assert find(".stars").text == "★★★★★"
