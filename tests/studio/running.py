"""`lockwright studio` as a process, and a client that asks as its page does."""

import json
import subprocess
import sys

import httpx


class Running:
    def __init__(self, *arguments, tool=(sys.executable, "-m", "lockwright")):
        self.command, self.port = [*tool, "studio", *map(str, arguments), "--no-browser", "--port"], 0
        self.start()
        self.client = httpx.Client(base_url=self.address, trust_env=False, timeout=60)

    def start(self):
        """Again at the same port, as the usual one would be."""
        self.process = subprocess.Popen([*self.command, str(self.port)], stdout=subprocess.PIPE, text=True)
        self.link = self.process.stdout.readline().split()[1]
        self.address, _, self.key = self.link.partition("#")
        self.port = httpx.URL(self.address).port

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.client.close()

    def get(self, path, /, **query):
        return self.client.get(f"games/{self.key}/{path}", params=query)

    def state(self, until=lambda review: review["verdict"] != "checking"):
        state = self.get("state").json()
        while not until(state["review"]):
            state |= self.get("state", tick=state["tick"], revision=state["revision"]).json()
        return state

    def request(self, edits, **more):
        return {"author": "test", "edits": edits} | more

    def edit(self, *edits, **more):
        return self.client.post(f"games/{self.key}/edit", json=self.request(edits, **more))

    def set(self, *place, value, **more):
        return self.edit({"do": "set", "place": place, "value": value}, **more)

    def make(self, what="cards", **options):
        return self.client.post(f"games/{self.key}/make", json={"what": what, **options}).json()

    def download(self, what="cards", **options):
        response = self.get(f"made/{self.make(what, **options)['made']}")
        assert response.status_code == 200, response.text
        return response.content

    def upload(self, name, data, *place):
        request = json.dumps(self.request([{"do": "attach", "place": place, "name": name}]))
        return self.client.post(f"games/{self.key}/upload", params={"request": request}, content=data)
