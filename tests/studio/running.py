"""`lockwright studio` as a process, and a client that asks as its page does."""

import json
import subprocess
import sys

import httpx


class Running:
    def __init__(self, *arguments, tool=(sys.executable, "-m", "lockwright")):
        command = [*tool, "studio", *map(str, arguments), "--no-browser", "--port", "0"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.link = self.process.stdout.readline().split()[1]
        self.address, _, self.key = self.link.partition("#")
        self.client = httpx.Client(base_url=self.address, trust_env=False, timeout=60)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        self.client.close()

    def get(self, path, /, **query):
        return self.client.get(f"games/{self.key}/{path}", params=query)

    def state(self, until=lambda review: review["verdict"] != "checking"):
        state = self.get("state").json()
        while not until(state["review"]):
            state |= self.get("state", tick=state["tick"], revision=state["revision"]).json()
        return state

    def request(self, edits, **more):
        return {"version": self.get("state").json()["version"], "author": "test", "edits": edits} | more

    def edit(self, *edits, **more):
        return self.client.post(f"games/{self.key}/edit", json=self.request(edits, **more))

    def set(self, *place, value, **more):
        return self.edit({"do": "set", "place": place, "value": value}, **more)

    def upload(self, name, data, *place):
        request = json.dumps(self.request([{"do": "attach", "place": place, "name": name}]))
        return self.client.post(f"games/{self.key}/upload", params={"request": request}, content=data)
