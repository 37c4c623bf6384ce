"""A client for `spillebord engine`, in the standard library alone."""

import json
import subprocess


class Refused(Exception):
    """The engine's error: a message for people, and a stable `reason`."""

    def __init__(self, error):
        super().__init__(error["message"])
        self.reason = error["data"]["reason"]


class Engine(subprocess.Popen):
    """A running engine. Use it in a `with` statement, which ends it."""

    def __init__(self, program):
        super().__init__([program, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def call(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        self.stdin.write(json.dumps(request).encode() + b"\n")
        self.stdin.flush()
        response = json.loads(self.stdout.readline())
        if "error" in response:
            raise Refused(response["error"])
        return response["result"]
