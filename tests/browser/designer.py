"""Using the studio as a designer does: with clicks and typing alone."""

import os
import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser.phone import inspect
from tests.printing.readback import picture_of
from tests.support import ROOT


class Designer:
    def __init__(self, page, link):
        self.page = page
        page.goto(link)
        self.card = page.locator(".inspector")
        self.top = page.locator("main, dialog[open]").last

    def click(self, *names, within=None):
        for name in names:
            (within or self.top).get_by_role("button", name=name, exact=isinstance(name, str)).first.click()

    def settle(self):
        expect(self.page.locator("#verdict")).not_to_have_class("checking")
        expect(self.page.locator(".easel[aria-busy=true]")).to_have_count(0)

    def verdict(self, text):
        expect(self.page.locator("#verdict")).to_contain_text(text)

    def field(self, label, within=None):
        return (
            (within or self.top)
            .get_by_label(label, exact=True)
            .and_(self.page.locator("input, select, textarea"))
            .first
        )

    def fill(self, label, text, within=None):
        self.field(label, within).fill(text)
        self.settle()

    def choose(self, label, option, within=None):
        control = (within or self.top).get_by_role("combobox", name=label, exact=True).first
        control.select_option(label=control.locator("option", has_text=option).first.text_content())
        self.settle()

    def tick(self, label, within=None):
        self.field(label, within).check()
        self.settle()

    def group(self, name):
        return self.top.get_by_role("group", name=name, exact=True).first

    def confirm(self):
        self.click("OK")
        expect(self.page.locator("dialog")).to_have_count(0)
        self.settle()

    def new_game(self, starter, title):
        self.click(re.compile(f"^{starter}"))
        self.field("Title").fill(title)
        self.confirm()

    def tile(self, title):
        return self.page.locator(".tile").filter(has=self.page.get_by_text(title, exact=True))

    def open(self, title):
        self.tile(title).click()
        expect(self.card.locator("h2")).to_contain_text(title)

    def add_card(self, title, kind="Clue", how="in plain sight", on=None):
        self.click("Add a card")
        self.field("Title").fill(title)
        self.choose("Kind of card", kind)
        self.choose("How do players get it?", how)
        if on:
            self.choose("Which card?", on)
        self.confirm()
        expect(self.card.locator("h2")).to_contain_text(title)

    def upload(self, button, file):
        with self.page.expect_file_chooser() as chooser:
            self.click(button)
        with self.page.expect_response(re.compile("/upload")):
            chooser.value.set_files(file)
        self.settle()

    def link(self, first, second, way):
        self.tile(second).scroll_into_view_if_needed()
        self.tile(first).drag_to(self.tile(second), steps=4)
        self.click(re.compile(way))
        self.settle()

    def combine(self, first, second, result):
        self.link(first, second, "^Red")
        self.field("Title").fill(result)
        self.confirm()
        expect(self.card.locator("h2")).to_contain_text(result)

    def point(self, across, down):
        """On the face, as fractions of the card."""
        box = self.page.locator(".easel img").bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def drag(self, thing, x, y):
        thing.hover()
        self.page.mouse.down()
        self.page.mouse.move(x, y, steps=4)
        self.page.mouse.up()
        self.settle()

    def look(self, name):
        """LOCKWRIGHT_PICTURES=1 makes the manual's pictures anew."""
        self.page.wait_for_function(
            "() => [...document.images].every((image) => image.complete || image.loading === 'lazy')"
        )
        if os.environ.get("LOCKWRIGHT_PICTURES") and name.startswith("studio-"):
            self.page.wait_for_timeout(600)
            shot = picture_of(self.page.screenshot()).convert("RGB")
            shot.resize((1120, 630), Image.Resampling.LANCZOS).save(ROOT / f"docs/pictures/{name}.jpg", quality=80)
        inspect(self.page, name, has_clock=False)
