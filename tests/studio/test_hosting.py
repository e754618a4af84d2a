"""A class is hosted from the studio, while its game is edited."""

import base64
import gzip
import re

import httpx
import pytest

from tests.studio.running import Running
from tests.support import run, write

QUESTIONS = "1. How many legs has a spider?\nAnswer: 6\n\n2. How many legs has a dog?\nAnswer: 4\n"
TOKEN = "a token of sixteen or more"


class Teacher:
    def __init__(self, studio, file):
        self.studio, self.file = studio, file
        self.phone = httpx.Client(trust_env=False, timeout=60)
        opened = self.host()
        self.address = opened["board"].partition("board/")[0]
        self.board = opened["board"]
        self.rules = self.phone.post(self.address + "join", json={"token": TOKEN, "name": "Owls"}).json()["rules"]
        self.lesson = self.order()["folder"].rpartition("-")[2]

    def host(self, **more):
        return self.studio.client.post(f"games/{self.studio.key}/host", json=more).json()

    def order(self, **order):
        reply = self.phone.post(self.board + "class", json=order).json()
        self.board = self.address + reply["board"].lstrip("/")
        return reply

    def report(self):
        moves = [{"at": 0, "kind": "machine", "target": "lock-1", "answer": "9", "result": "wrong"}]
        log = {"game": "escape", "title": "T", "fingerprint": "f", "rules": self.rules, "mode": "companion"}
        sent = {"token": TOKEN, "lesson": self.lesson, "log": log | {"moves": moves}}
        return self.phone.post(self.address + "report", json=sent).json()

    def app(self):
        bundle = re.search('<script id="bundle"[^>]*>([^<]*)', self.phone.get(self.address).text)[1]
        return gzip.decompress(base64.b64decode(bundle)).decode()

    def change(self, old, new):
        assert old in self.file.read_text()
        self.file.write_text(self.file.read_text().replace(old, new))
        self.studio.make("rules")


@pytest.fixture
def teacher(tmp_path):
    run("compose", write(tmp_path, QUESTIONS, "questions.txt"), "-o", tmp_path / "lesson", "--seed", 1)
    with Running(tmp_path / "lesson") as studio:
        teacher = Teacher(studio, tmp_path / "lesson/scenario.yaml")
        yield teacher
        teacher.phone.close()


def test_a_new_lesson_has_the_corrected_game_and_the_last_keeps_its_report(teacher):
    teacher.report()
    earlier = teacher.order()
    assert not earlier["is_outdated"]
    teacher.change("has a spider", "has a tarantula")
    teacher.change("answer: [6]", "answer: [8]")
    assert (teacher.order()["is_outdated"], "tarantula" in teacher.app()) == (True, False)
    assert not teacher.order(new_lesson=True)["is_outdated"]
    assert "tarantula" in teacher.app()
    assert teacher.report()["gone"]
    report = teacher.phone.get(teacher.board + "logs.html", params={"lesson": teacher.lesson}).text
    assert ("has a spider" in report, "tarantula" in report) == (True, False)


def test_no_lesson_is_ended_for_a_game_with_errors(teacher):
    teacher.change("start: ", "start: no-")
    assert teacher.phone.post(teacher.board + "class", json={"new_lesson": True}).status_code == 409
    assert [team["name"] for team in teacher.order()["teams"]] == ["Owls"]


def test_hosting_again_asks_before_it_ends_a_lesson(teacher):
    teacher.change("answer: [6]", "answer: [8]")
    assert teacher.host() == {"teams": 1}
    assert [team["name"] for team in teacher.order()["teams"]] == ["Owls"]
    assert teacher.phone.get(teacher.host(may_end_lesson=True)["board"] + "class").json()["teams"] == []
