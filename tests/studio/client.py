"""A studio started as a user starts it, and a plain HTTP client for it."""

import json
import re
import subprocess
import sys
from base64 import b64decode
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from tempfile import TemporaryFile
from typing import NamedTuple

ENDLESS = {"genre": "nurikabe", "order": {"size": "40x40", "difficulty": "hard"}}
"""For the task `generate`: far more work than any test waits for."""


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        """All its parts, merged."""
        parts = map(json.loads, self.body.splitlines())
        return {key: value for part in parts for key, value in part.items()}

    @property
    def files(self):
        return {file["name"]: b64decode(file["base64"]) for file in self.json["files"]}


class Studio:
    def __init__(self, process, log):
        self.process, self._log = process, log
        announced = re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())
        assert announced, self.errors()
        self.address, self.port = announced[0], int(announced[1])

    def send(self, method, path, body=None, headers=()):
        """Without waiting for the answer."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(method, path, body, {"content-type": "application/json"} | dict(headers))
        return connection

    def request(self, *arguments, **keywords):
        with closing(self.send(*arguments, **keywords)) as connection:
            response = connection.getresponse()
            return Answer(response.status, dict(response.getheaders()), response.read())

    def ask(self, task, /, **request):
        return self.request("POST", f"/api/{task}", json.dumps(request))

    def errors(self):
        self._log.seek(0)
        return self._log.read().decode()


@contextmanager
def running_studio(folder=None):
    command = [sys.executable, "-m", "cutgen", "serve", "--port", "0", "--no-browser"]
    with (
        TemporaryFile("a+b") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, cwd=folder) as run,
    ):
        try:
            yield Studio(run, log)
        finally:
            run.terminate()
