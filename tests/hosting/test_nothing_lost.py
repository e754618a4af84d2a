"""The host's side of a class: logs that only grow, one clock, and reports that tell the truth."""

import json
import shutil
from pathlib import Path

import pytest

from lockwright.serving.listening import likeliest_first
from tests.hosting.classroom import Hosted
from tests.support import run

A, B = "a" * 32, "b" * 32


def code(answer, **more):
    return {"kind": "code", "answer": answer, "result": "wrong", "id": f"id-{answer}"} | more


@pytest.fixture
def host(first_steps):
    with Hosted(first_steps) as hosted:
        hosted.join(A, "Owls")
        yield hosted


def logged(pattern="*"):
    [file] = Path("logs").glob(f"*/{pattern}/team-01.json")
    return [move["answer"] or move["target"] for move in json.loads(file.read_bytes())["moves"]]


def test_a_log_only_grows(host):
    host.report(A, [code("1111"), code("2222")])
    assert len(host.report(A, []).json()["log"]["moves"]) == 2
    host.report(A, [code("3333")], mode="table")
    host.report(A, [code("1111"), code("4444")])
    assert logged() == ["1111", "2222", "3333", "4444"]
    host.report(A, [code("1111")], undone=[code("4444")])
    host.report(A, [code("1111"), code("4444")])
    assert logged() == ["1111", "2222", "3333"]


def test_moves_made_offline_reach_a_lesson_that_has_ended(host):
    first = host.order()["folder"][-8:]
    assert host.order(new_lesson=True)["earlier"][0].endswith(first)
    assert host.report(A, [code("1111")], in_lesson=first).json() == {"gone": True}
    assert logged(f"*{first}") == ["1111"]
    assert "1111" in host.client.get(f"{host.board}logs.html?lesson={first}").text
    assert host.join(B, "Foxes", lesson=first).json() == {"gone": True}


def test_another_phone_needs_the_team_s_code(host):
    host.report(A, [code("1111")])
    secret = host.order()["teams"][0]["code"]
    assert host.join(B, "owls", code="x").json() == {"problem": "class_wrong_code"}
    assert len(host.join(B, "owls", code=secret).json()["log"]["moves"]) == 1
    host.report(B, [code("1111"), code("2222")])
    host.report(A, [code("1111"), code("3333")])
    assert logged() == ["1111", "2222", "3333"]


def test_a_lesson_outlasts_a_rename(host, first_steps):
    hint = {"kind": "hint", "target": "key", "result": "hint", "id": "one"}
    host.report(A, [hint])
    host.kill()
    assert run("rename", first_steps, "key", "opener").exit_code == 0
    host.start()
    answer = host.report(A, [hint, hint | {"id": "two"}]).json()  # from a page that still has the old names
    assert (logged(), answer["rules"] != host.head["rules"]) == (["opener", "opener"], True)


def test_logs_of_a_folder(host):
    host.order(message="Try \ufff9x\ufffb *this*")
    moves = [code("1111"), {"kind": "penalty", "result": "wrong", "at": 1, "id": "p"}]
    host.report(A, moves, gave_up=True, lost_seconds=300)
    host.order(new_lesson=True)
    host.join(B, "Foxes")
    host.report(B, [code("2222")])
    first = next(file for file in Path("logs").rglob("team-01.json") if b"Owls" in file.read_bytes())
    shutil.copy(first, "logs/from-a-phone.json")
    Path("logs/package.json").write_text("{}")
    result = run("logs", "logs", first, "--format", "json")
    games = json.loads(result.stdout)["games"]
    assert sorted([team["team"] for team in game["teams"]] for game in games) == [["Foxes"], ["Owls"]]
    assert "package.json" in result.stderr
    assert all(part in run("logs", first).stdout for part in ("Owls: gave up", "penalties: 0:01; 5:00 lost"))


def test_the_room_s_address_comes_before_a_tunnel_s_or_a_virtual_machine_s():
    cards = [("192.168.56.1", "Ethernet 2"), ("10.8.0.2", "tun0"), ("192.168.99.1", "vEthernet (WSL)")]
    assert likeliest_first([*cards, ("172.20.3.4", "wlan0"), ("127.0.0.1", "lo")])[0] == "172.20.3.4"
