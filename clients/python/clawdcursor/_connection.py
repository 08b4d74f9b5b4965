"""REST calls to one host."""

import http.client
import json
import select
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ._codes import NotResponding
from ._errors import Error

APPROVAL_POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Approval:
    """A risky action that waits for an answer."""

    description: str
    reason: str


Approver = Callable[[Approval], bool]


class Connection:
    def __init__(self, address: str, token: str, approve: Approver | None = None) -> None:
        self.address = address
        self._token = token
        self._approve = approve
        # A socket is busy while its call runs, so each takes one that is idle.
        self._idle: list[http.client.HTTPConnection] = []
        self._lock = threading.Lock()

    def close(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def get(self, path: str) -> Any:
        return self._exchange("GET", path, None, False)

    def post(self, path: str, body: dict[str, Any]) -> Any:
        return self._exchange("POST", path, body, bool(self._approve))

    def _take_socket(self) -> http.client.HTTPConnection:
        with self._lock:
            while self._idle:
                link = self._idle.pop()
                # One that is readable while idle has been closed by the host.
                if link.sock and not select.select([link.sock], [], [], 0)[0]:
                    return link
                link.close()
        return http.client.HTTPConnection(self.address.removeprefix("http://"))

    def _exchange(self, method: str, path: str, body: Any, may_ask: bool) -> Any:
        content = None if body is None else json.dumps(body).encode()
        link = self._take_socket()
        try:
            link.request(method, path, content, {"Authorization": f"Bearer {self._token}"})
            while may_ask and not select.select([link.sock], [], [], APPROVAL_POLL_SECONDS)[0]:
                self.answer_approval()
            response = link.getresponse()
            answer = json.loads(response.read())
        except (ConnectionError, http.client.HTTPException) as cause:
            link.close()
            # It is never sent again, since its input may have been.
            raise NotResponding(
                "The host has ended.", "Look at the application before you repeat it."
            ) from cause
        except BaseException:
            # That cancels the call, as after Ctrl+C.
            link.close()
            raise
        with self._lock:
            self._idle.append(link)
        if response.status >= 400:
            codes = {401: "denied", 403: "denied", 404: "not_found", 413: "invalid_argument"}
            raise Error.from_json({"code": codes.get(response.status, "unsupported")} | answer)
        return answer

    def answer_approval(self) -> None:
        if self._approve and (pending := self.get("/status").get("pending")):
            answer = self._approve(Approval(pending["description"], pending["reason"]))
            self._exchange("POST", "/confirm", {"id": pending["id"], "approved": bool(answer)}, False)
