"""GET /openapi.json against the OpenAPI Initiative's schema, and against what the host really answers."""

import http.client
import json
import re
from pathlib import Path
from typing import Any

import jsonschema
import yaml
from user import PROGRAM, SOURCE, User

OFFICIAL_SCHEMA = Path("/usr/share/openapi-specification/schemas/v3.0/schema.yaml")


class OpenApi(User):
    document: dict[str, Any]
    token: str

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.start_host()
        cls.token = cls.output(PROGRAM, "token").strip()
        cls.document = json.loads(cls.send("get", "/openapi.json")[2])

    @classmethod
    def send(cls, method: str, path: str, body: Any = None, token: str = "") -> tuple[int, str, bytes]:
        connection = http.client.HTTPConnection(cls.address.removeprefix("http://"))
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        connection.request(method.upper(), path, None if body is None else json.dumps(body), headers)
        reply = connection.getresponse()
        answer = reply.status, reply.headers.get_content_type(), reply.read()
        connection.close()
        return answer

    def check(self, path: str, status: int, body: Any = None, token: str | None = None) -> None:
        ((method, operation),) = self.document["paths"][path].items()
        resolver = jsonschema.RefResolver.from_schema(self.document)
        if body is not None:
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            jsonschema.Draft4Validator(schema, resolver=resolver).validate(body)
        got, kind, content = self.send(method, path, body, self.token if token is None else token)
        self.assertEqual(got, status, path)
        promised = operation["responses"].get(str(status), operation["responses"]["default"])
        if "$ref" in promised:
            promised = resolver.resolve(promised["$ref"])[1]
        self.assertIn(kind, promised["content"], path)
        if kind == "application/json":
            schema = promised["content"][kind]["schema"]
            jsonschema.Draft4Validator(schema, resolver=resolver).validate(json.loads(content))

    def test_it_is_valid(self) -> None:
        jsonschema.validate(self.document, yaml.safe_load(OFFICIAL_SCHEMA.read_text()))
        self.assertEqual(self.document["servers"], [{"url": self.address}])
        names = [one["operationId"] for path in self.document["paths"].values() for one in path.values()]
        self.assertEqual(len(names), len(set(names)))
        for reference in re.findall(r'"\$ref": "(.+?)"', json.dumps(self.document)):
            jsonschema.RefResolver.from_schema(self.document).resolve(reference)

    def test_it_has_every_route_tool_and_error_code(self) -> None:
        served = re.findall(r'\{"([a-z.-]+)", \{"(?:GET|POST)"', (SOURCE / "server/RestApi.cpp").read_text())
        tools = [f"execute/{tool['name']}" for tool in self.json_of("tools")]
        self.assertCountEqual(
            self.document["paths"], [f"/{one}" for one in [*served, *tools, "task-logs/current"]]
        )
        advice = self.send("get", "/docs")[2].decode()
        codes = ", ".join(re.findall(r"^- ([a-z_, ]+): ", advice, re.M)).split(", ")
        self.assertCountEqual(self.document["components"]["schemas"]["Code"]["enum"], codes)

    def test_it_says_where_the_token_is_needed(self) -> None:
        for path, operations in self.document["paths"].items():
            (operation,) = operations.values()
            choices = operation.get("security", self.document["security"])
            self.check(path, 401 if choices and all(choices) else 200, token="")

    def test_replies_have_the_promised_shape(self) -> None:
        self.check("/execute/desktop_screenshot", 200, {})
        self.check("/execute/write_clipboard", 200, {"text": "copied"})
        self.check("/execute/key_press", 400, {"key": "alt+F4"})
        self.check("/action", 200, {"action": "move", "x": 5, "y": 5})
        self.check("/learn", 200, {"processName": "notes", "tips": ["It saves by itself."]})
        self.check("/confirm", 404, {"approved": False})
        self.check("/task-logs/current", 404)
        self.json_of("task", "--wait", "Sort my photographs", code=1)
        for path in ("/status", "/logs", "/screenshot", "/task-logs", "/task-logs/current", "/abort"):
            self.check(path, 200)
