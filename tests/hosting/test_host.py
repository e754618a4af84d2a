import json
from pathlib import Path

import pytest

from lockwright.hosting.lesson import MAX_TEAMS
from tests.hosting.classroom import Hosted
from tests.support import ATTIC, FIRST_STEPS, run

A, B = "a" * 32, "b" * 32
PENALTY = {"kind": "penalty", "result": "wrong"}


@pytest.fixture
def host():
    with Hosted(FIRST_STEPS) as hosted:
        yield hosted


def logs():
    return [json.loads(file.read_text("utf-8")) for file in sorted(Path("logs").rglob("team-*.json"))]


def test_a_team_writes_only_its_own_log_within_limits(host):
    assert host.join(A, " The  Owls\u202e ").json()["name"] == "The Owls"
    assert host.join(B, "the owls").json() == {"problem": "class_taken"}
    assert host.report(B, [PENALTY]).json() == {"gone": True, "is_known": True}
    host.report(A, [PENALTY] * 2, team="Foxes")
    host.report(A, [PENALTY])  # overtaken on the way
    assert host.report(A, [PENALTY] * 20_000).status_code == 413
    assert host.report(A, [], rules="other").status_code == 400
    assert host.report(A, "moves").status_code == 400
    assert [(log["team"], len(log["moves"])) for log in logs()] == [("The Owls", 2)]
    assert any(host.report(A, []).status_code == 429 for _ in range(300))
    assert [host.join(f"{n:032}", str(n)).json().get("problem") for n in range(MAX_TEAMS)][-2:] == [None, "class_full"]


def test_the_board_and_the_logs_need_the_secret(host):
    for path in ("", "class", "logs.csv", "logs.html"):
        assert host.client.get(f"{host.address}board/guéss/{path}").status_code == 403
        assert host.client.get(host.board + path).status_code == 200
    assert host.client.post(f"{host.address}board/guess/class", json={"running": True}).status_code == 403
    secret = host.board.split("/")[-2]
    assert all(secret not in host.client.get(host.address + path).text for path in ("", "projector"))


def test_a_restart_goes_on_and_a_new_lesson_does_not(host):
    host.join(A, "Owls")
    host.report(A, [{"kind": "finish", "result": "right", "at": 2}], ending="won", elapsed=2)
    host.order(running=True, allowed=["pause", "cheat"], message="Hello")
    board = host.board
    host.kill()
    host.start()
    assert (host.board, host.order()["teams"][0]["log"]["ending"]) == (board, "won")
    assert "Owls: won, self-declared, 0:02" in run("logs", "logs").stdout
    assert host.report(A, []).json()["orders"] == {"running": True, "allowed": ["pause"], "messages": ["Hello"]}
    assert host.order(new_lesson=True)["teams"] == []
    assert len(logs()) == 1


def test_refusals(host):
    taken = run("host", FIRST_STEPS, "--listen", "127.0.0.1", "--port", host.port, "--no-browser")
    assert (taken.exit_code, "cannot listen" in taken.output) == (2, True)
    assert "bundle --site" in run("host", ATTIC, "--listen", "127.0.0.1").output


def test_each_lesson_has_a_secret_of_its_own_that_is_not_among_the_logs(host):
    host.join(A, "Owls")
    host.report(A, [PENALTY])
    first = host.board
    host.order(new_lesson=True)
    assert [host.client.get(board).status_code for board in (first, host.board)] == [403, 200]
    kept = b"".join(file.read_bytes() for file in Path("logs").rglob("*") if file.is_file())
    assert (b"Owls" in kept, [board for board in (first, host.board) if board.split("/")[-2].encode() in kept]) == (
        True,
        [],
    )
