"""A client for `spillebord engine`, in the standard library alone."""

import json
import subprocess
from typing import Any

Json = dict[str, Any]


class Refused(Exception):
    """The engine's error: a message for people, and a stable `reason`."""

    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.reason: str = error["data"]["reason"]


def request(method: str, **params: Any) -> bytes:
    """A request, as the line that is sent."""
    message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return json.dumps(message).encode() + b"\n"


class Engine(subprocess.Popen[bytes]):
    """A running engine. Use it in a `with` statement, which ends it."""

    def __init__(self, program: str) -> None:
        super().__init__([program, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def send(self, *lines: bytes) -> None:
        assert self.stdin
        self.stdin.writelines(lines)
        self.stdin.flush()

    def receive(self) -> bytes:
        assert self.stdout
        return self.stdout.readline()

    def call(self, method: str, **params: Any) -> Json:
        self.send(request(method, **params))
        response: dict[str, Json] = json.loads(self.receive())
        if "error" in response:
            raise Refused(response["error"])
        return response["result"]
