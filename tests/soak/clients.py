"""The ways in which callers reach a host. A call gives "ok" or an error's code; silence raises."""

import http.client
import json
import os
import select
import socket
import subprocess
from typing import Any

from desk import PROGRAM

Json = dict[str, Any]

LONGEST_CALL = 90


class Rest:
    def __init__(self, port: int, token: str) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=LONGEST_CALL)
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def begin(self, name: str, arguments: Json | None) -> socket.socket:
        """`name` is a tool, or a route with its slash. No arguments make it a GET."""
        path = name if name.startswith("/") else f"/execute/{name}"
        body = None if arguments is None else json.dumps(arguments).encode()
        self.connection.request("POST" if body else "GET", path, body, self.headers)
        return self.connection.sock

    def finish(self) -> tuple[str, Any]:
        response = self.connection.getresponse()
        reply = json.load(response)
        return "ok" if response.status < 300 else reply.get("code", str(response.status)), reply

    def call(self, name: str, arguments: Json | None) -> str:
        self.begin(name, arguments)
        return self.finish()[0]

    def vanish(self) -> None:
        self.connection.close()


class Mcp:
    """Through `clawdcursor mcp`, as an MCP host would."""

    def __init__(self, environment: dict[str, str]) -> None:
        self.environment = environment
        self.relay: subprocess.Popen | None = None
        self.last_id = 0

    def begin(self, name: str, arguments: Json) -> None:
        self.relay = self.relay or subprocess.Popen(
            [PROGRAM, "mcp", "--desktop", "virtual"],
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.last_id += 1
        params = {"name": name, "arguments": arguments}
        request = {"jsonrpc": "2.0", "id": self.last_id, "method": "tools/call", "params": params}
        self.relay.stdin.write(json.dumps(request).encode() + b"\n")

    def call(self, name: str, arguments: Json) -> str:
        self.begin(name, arguments)
        line = b""
        while not line.endswith(b"\n"):
            assert select.select([self.relay.stdout], [], [], LONGEST_CALL)[0], f"{name} hangs"
            more = os.read(self.relay.stdout.fileno(), 1 << 20)
            assert more, f"The relay ended during {name}"
            line += more
        reply = json.loads(line)
        assert reply["id"] == self.last_id, reply
        result = reply["result"]
        return result["content"][-1]["text"].rpartition("code: ")[2] if result.get("isError") else "ok"

    def vanish(self) -> None:
        if self.relay:
            with self.relay:
                self.relay.kill()
        self.relay = None
