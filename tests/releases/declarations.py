"""What the program says that it offers: commands, flags, routes, tools and codes."""

import re
from typing import Any

from desktop import Desktop
from user import PROGRAM

FLAGS_WITH_CHOICES = ("--approvals", "--print-config", "--provider", "--groups")
HIDDEN_FLAGS = {"start": ["--debug"]}
ROW_WITH_ALIAS = re.compile(r"^\| `(\w+)` \| \w+ \| (\w+) .*spelled `(\w+)`", re.M)


def command_of(desktop: Desktop, name: str) -> dict[str, Any]:
    text = desktop.output(PROGRAM, name, "--help")
    # Each as it is spelled, with the placeholder's name left out: --wait, --port=VALUE, --virtual[=VALUE].
    spellings = re.findall(r"^  (?:(-\w), )?(--[a-z-]+)(\[=| (?=\S+  +\S)| (?=[A-Z]+ ))?", text, re.M)
    values = {"": "", " ": "=VALUE", "[=": "[=VALUE]"}
    flags = [short for short, _, _ in spellings if short] + [flag + values[kind] for _, flag, kind in spellings]
    hidden = HIDDEN_FLAGS.get(name, [])
    flags += [flag for flag in hidden if desktop.attempt(PROGRAM, name, flag, "--help").returncode == 0]
    command = {"flags": flags}
    operands = text.splitlines()[0].partition("[options]")[2]
    command["subcommands"] = re.findall(r"(?:\[|\| )([a-z]+)[] ]", operands)
    for _, flag, _ in spellings:
        if flag in FLAGS_WITH_CHOICES:
            command[flag] = desktop.output(PROGRAM, "--complete", name, flag, "").split()
    return {key: words for key, words in command.items() if words}


def arguments_of(schema: dict[str, Any]) -> dict[str, Any]:
    arguments = {}
    for name, given in schema.get("properties", {}).items():
        argument = {key: value for key, value in given.items() if key not in ("description", "items")}
        if name in schema.get("required", []):
            argument["required"] = True
        if items := given.get("items"):
            argument["items"] = items["type"]
            arguments |= {f"{name}.*.{key}": value for key, value in arguments_of(items).items()}
        arguments[name] = argument
    return dict(sorted(arguments.items()))


def tools_of(desktop: Desktop) -> dict[str, Any]:
    listed = desktop.send("GET /tools?format=raw").body
    tools = {tool["name"]: arguments_of(tool["parameters"]) for tool in listed}
    # Only the reference names every alias, and what is required under either spelling.
    for section in desktop.send("GET /docs").body.decode().split("\n### ")[1:]:
        for name, required, alias in ROW_WITH_ALIAS.findall(section):
            argument = tools[section.split()[0]][name]
            argument["aliases"] = [alias]
            if required == "yes":
                argument["required"] = True
    return tools


def listings_of(desktop: Desktop, over_mcp: list[dict[str, Any]]) -> dict[str, Any]:
    """Each tool's group and hints, and the other lists that give it with the same arguments."""
    paths = desktop.send("GET /openapi.json").body["paths"]
    functions = [tool["function"] for tool in desktop.send("GET /tools").body]
    lists = {
        "mcp": {tool["name"]: tool["inputSchema"] for tool in over_mcp},
        "functions": {tool["name"]: tool["parameters"] for tool in functions},
        "cli": {tool["name"]: tool["parameters"] for tool in desktop.json_of("tools")},
    }
    hints = {tool["name"]: tool["annotations"] for tool in over_mcp}
    listings = {}
    for tool in desktop.send("GET /tools?format=raw").body:
        name = tool["name"]
        places = [place for place, schemas in lists.items() if schemas.get(name) == tool["parameters"]]
        if f"/execute/{name}" in paths:
            places.append("openapi")
        listings[name] = {"group": tool["category"], **hints.get(name, {}), "in": places}
    return listings


def declarations_of(desktop: Desktop, over_mcp: list[dict[str, Any]]) -> dict[str, Any]:
    document = desktop.send("GET /openapi.json").body
    routes = {}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            if not path.startswith("/execute/"):
                body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
                routes[f"{method.upper()} {path}"] = arguments_of(body.get("schema", {}))
    bridge_tools = desktop.ask_bridge("GET /mcp/tools").body["tools"]
    return {
        "commands": {name: command_of(desktop, name) for name in desktop.commands()},
        "error codes": document["components"]["schemas"]["Code"]["enum"],
        "routes": routes,
        "tools": tools_of(desktop),
        "tool lists": listings_of(desktop, over_mcp),
        "bridge tools": {tool["name"]: arguments_of(tool["inputSchema"]) for tool in bridge_tools},
    }
