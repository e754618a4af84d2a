"""The record of a lesson goes by the host's clock, whatever a phone believes."""

import csv
import io
import json
import shutil
from pathlib import Path
from unittest import mock

import pytest

from lockwright.hosting.lesson import HostedGame, Lesson
from lockwright.runtime.record import Move, Record
from tests.hosting.classroom import Hosted
from tests.support import FIRST_STEPS, run, write

A = "a" * 16
B = "b" * 16


class Room:
    """A lesson with one team, whose time passes when it is told to."""

    def __init__(self, clock):
        self.clock = clock
        self.lesson = Lesson.begin(Path("logs"), HostedGame("f", "r", "n", []))
        self.team = self.lesson.join(A, "Owls")
        self.lesson.run(True)

    def wait(self, seconds):
        self.clock.return_value += seconds

    def hear(self, *moves, elapsed, ages=None, **more):
        log = Record(game="escape", title="T", fingerprint="f", rules="r", moves=list(moves), elapsed=elapsed, **more)
        self.lesson.hear(self.team, log, 0, ages or {})
        return self.lesson.logs[1]


@pytest.fixture
def room():
    with mock.patch("time.time", return_value=1e9) as clock:
        yield Room(clock)


def code(name, at):
    return Move("code", answer="1111", result="wrong", at=at, id=name)


def test_moves_made_offline_get_the_time_that_the_host_showed_then(room):
    room.wait(100)
    room.lesson.run(False)
    room.wait(300)
    room.lesson.run(True)
    room.wait(50)
    moves = [code("before", 90), code("during", 250), code("after", 430)]
    log = room.hear(*moves, elapsed=450, ages={"before": 360, "during": 200, "after": 20})
    assert ([move.at for move in log.moves], log.elapsed) == ([90, 100, 130], 150)


def test_late_moves_are_put_in_order_whatever_the_mode(room):
    room.wait(100)
    room.hear(code("second", 80), elapsed=100, mode="table")
    log = room.hear(code("first", 30), elapsed=100, mode="companion")
    assert ([move.id for move in log.moves], log.mode) == (["first", "second"], "table")


def test_a_phone_that_wakes_after_the_end_changes_nothing(room):
    room.wait(600)
    before = room.hear(code("only", 80), elapsed=600)
    room.wait(86400)
    room.lesson.end()
    fuse = Move("event", answer="wait bomb", result="right", at=3600, id="wait bomb 0")
    assert room.hear(code("only", 80), fuse, elapsed=3600, ending="lost", stars=0) == before


def test_a_lesson_goes_on_from_another_folder(monkeypatch, tmp_path):
    with Hosted(FIRST_STEPS) as host:
        host.join(A, "Owls")
        host.kill()
        (tmp_path / "elsewhere").mkdir()
        monkeypatch.chdir(tmp_path / "elsewhere")
        host.start()
        assert [team["name"] for team in host.order()["teams"]] == ["Owls"]
        assert host.report(A, [], in_lesson="unheard").json() == {"gone": True, "is_known": False}


def test_the_board_and_the_command_make_one_report():
    with Hosted(FIRST_STEPS) as host:
        for token, name in ((A, "Owls"), (B, "Rude")):
            host.join(token, name)
            host.report(token, [{"kind": "finish", "result": "right", "id": token, "match": 1}], ending="won")
        host.order(remove=2)
        board = host.client.get(host.board + "logs.csv").content
        result = run("logs", "logs", "--format", "csv")
    assert (board, "“Rude” was removed" in result.stderr) == (result.stdout_bytes, True)
    assert [(row["team"], row["result"]) for row in csv.DictReader(io.StringIO(board.decode("utf-8-sig")))] == [
        ("Owls", "won")
    ]


def test_logs_are_found_at_any_depth_and_a_copy_of_an_old_one_counts_once(tmp_path):
    def log(team, *times):
        moves = [{"kind": "code", "answer": "1111", "result": "wrong", "at": at} for at in times]
        head = {"file": "lockwright-game", "format": 1, "game": "escape", "title": "T", "fingerprint": "f"}
        return head | {"team": team, "elapsed": times[-1] + 5, "moves": moves}

    hosted = write(tmp_path, log("Owls", 10, 20, 30), "logs/2026-01-05-090000-ab12cd34/team-01.json")
    shutil.copy(hosted, "logs/team-01 (copy).json")
    write(tmp_path, log("", 10, 20), "logs/saved earlier.json")
    write(tmp_path, log("", 11, 25), "logs/class b/tuesday/FOXES.JSON")
    games = json.loads(run("logs", "logs", "--format", "json").stdout)["games"]
    assert [[team["team"] for team in game["teams"]] for game in games] == [["Owls"], ["FOXES"]]


def test_an_early_event_that_the_team_has_built_on_stands_at_its_own_time(room):
    room.wait(25)
    room.lesson.run(False)
    room.wait(60)
    flood = Move("event", answer="wait flood", result="right", at=60, id="flood")
    door = Move("code", answer="8620", result="right", at=67, id="door")
    log = room.hear(flood, door, elapsed=67, ending="won", ages={"door": 18})
    assert ([move.at for move in log.moves], log.elapsed, log.ending) == ([60, 60], 60, "won")


def test_a_win_keeps_its_time_though_another_phone_went_on(room):
    room.wait(130)
    door = Move("code", answer="8620", result="right", at=66, id="door")
    doom = Move("event", answer="wait doom", result="right", at=120, id="doom")
    room.hear(doom, elapsed=120, ending="lost")
    room.hear(door, elapsed=66, ending="won", ages={"door": 64})
    log = room.hear(door, doom, elapsed=66, ending="won", ages={"door": 64})
    assert (log.elapsed, log.ending) == (66, "won")
