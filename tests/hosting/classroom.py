"""`lockwright host` as a process on 127.0.0.1, and teams that talk to it as the app does."""

import re
import subprocess
import sys

import httpx

from lockwright.pipeline.opening import open_game
from lockwright.runtime.stored.fingerprint import fingerprints_of


class Hosted:
    def __init__(self, game):
        self.game, self.port = game, 0
        fingerprints = fingerprints_of(open_game(game / "scenario.yaml").pack)
        self.head = {"game": "escape", "title": "T", "fingerprint": fingerprints.game, "rules": fingerprints.rules}
        self.client = httpx.Client(trust_env=False, timeout=30)

    def start(self, *options):
        command = ["-m", "lockwright", "host", self.game, "--listen", "127.0.0.1", "--no-browser", "--port", self.port]
        self.process = subprocess.Popen(
            [sys.executable, *map(str, command), *options], stdout=subprocess.PIPE, text=True
        )
        said = "".join(self.process.stdout.readline() for _ in range(4))
        self.board, self.address, self.port = re.search(r"((http://127.0.0.1:(\d+)/)board/\S+)", said).groups()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.client.close()

    def join(self, token, name, **more):
        return self.client.post(self.address + "join", json={"token": token, "name": name, **more})

    def report(self, token, moves, in_lesson="", **more):
        log = self.head | {"mode": "companion", "moves": moves} | more
        return self.client.post(self.address + "report", json={"token": token, "lesson": in_lesson, "log": log})

    def order(self, **order):
        reply = self.client.post(self.board + "class", json=order).json()
        self.board = self.address + reply["board"].lstrip("/")
        return reply
