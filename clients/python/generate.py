"""generate.py ADDRESS FOLDER: writes the modules for the tools and error codes of a running host."""

import http.client
import json
import keyword
import re
import sys
import textwrap
from pathlib import Path
from typing import Any

NOTICE = '"""Written by generate.py from the host\'s registry. Change the tools, not this file."""\n'
LONGEST_LINE = 112


def fetch(address: str, path: str) -> Any:
    link = http.client.HTTPConnection(address.removeprefix("http://"))
    link.request("GET", path)
    return json.load(link.getresponse())


def identifier(name: str) -> str:
    spelt = re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), name)
    return spelt + "_" if keyword.iskeyword(spelt) else spelt


def type_of(schema: dict[str, Any]) -> str:
    if "enum" in schema:
        choices = ", ".join(map(json.dumps, schema["enum"]))
        is_long = len(choices) > LONGEST_LINE / 2
        return f"Literal[\n{wrapped(choices, 12)}\n        ]" if is_long else f"Literal[{choices}]"
    if schema["type"] == "array":
        return "Sequence[str]" if schema["items"]["type"] == "string" else "Sequence[Mapping[str, Any]]"
    names = {
        "string": "str",
        "number": "float",
        "integer": "int",
        "boolean": "bool",
        "object": "Mapping[str, str]",
    }
    return names[schema["type"]]


def wrapped(text: str, indent: int, more: int = 0) -> str:
    first = " " * indent
    return textwrap.fill(text, LONGEST_LINE, initial_indent=first, subsequent_indent=first + " " * more)


def method(tool: dict[str, Any]) -> str:
    schemas = tool["parameters"]["properties"]
    required = tool["parameters"].get("required", [])
    optional = [name for name in schemas if name not in required]
    parameters = ["self", *(f"{identifier(name)}: {type_of(schemas[name])}" for name in required)]
    parameters += ["*"] * bool(optional) + [
        f"{identifier(name)}: {type_of(schemas[name])} | None = None" for name in optional
    ]
    described = [f"{identifier(name)}: {schema['description']}" for name, schema in schemas.items()]
    return "\n".join([
        f"    def {tool['name']}(",
        *(f"        {parameter}," for parameter in parameters),
        "    ) -> Reply:",
        wrapped('r"""' + tool["description"], 8),
        *[""] * bool(described),
        *(wrapped(line, 8, 4) for line in described),
        '        """',
        "        return self._call(",
        f'            "{tool["name"]}",',
        "            **_given({",
        *(f'                "{name}": {identifier(name)},' for name in schemas),
        "            }),",
        "        )",
    ])


def tools_module(tools: list[dict[str, Any]]) -> str:
    head = textwrap.dedent('''
        from collections.abc import Callable, Mapping, Sequence
        from typing import Any, Literal

        from ._reply import Reply


        def _given(arguments: dict[str, Any]) -> dict[str, Any]:
            return {name: value for name, value in arguments.items() if value is not None}


        class Tools:
            """Each tool as a method. As over REST, a timeout is in milliseconds."""

            def __init__(self, call: Callable[..., Reply]) -> None:
                self._call = call
    ''')
    return NOTICE + head + "".join(f"\n{method(tool)}\n" for tool in tools)


def codes_module(codes: list[str]) -> str:
    classes = (f'\n\nclass {code.title().replace("_", "")}(Error):\n    code = "{code}"\n' for code in codes)
    return NOTICE + "\nfrom ._errors import Error\n" + "".join(classes)


def main(address: str, folder: str) -> None:
    codes = fetch(address, "/openapi.json")["components"]["schemas"]["Code"]["enum"]
    Path(folder, "_codes.py").write_text(codes_module(codes), "utf-8")
    Path(folder, "_tools.py").write_text(tools_module(fetch(address, "/tools?format=raw")), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
