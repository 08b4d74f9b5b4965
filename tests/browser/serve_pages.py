"""Serves the pages, and prints what they report. 127.0.0.1 and localhost are two sites to a browser."""

import http.server
import pathlib
import sys
import threading
import urllib.parse

HERE = pathlib.Path(__file__).parent
PRELUDE = b'<!doctype html><meta charset="utf-8"><script src="/report.js"></script>'
STRICT = "default-src 'self'; require-trusted-types-for 'script'"
released = threading.Event()


def emit(line):
    sys.stdout.write(line.replace("\n", "\\n") + "\n")
    sys.stdout.flush()


class Handler(http.server.BaseHTTPRequestHandler):
    def answer(self, body, status=200, kind="text/html", **headers):
        self.send_response(status)
        self.send_header("Content-Type", kind + "; charset=utf-8")
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        path = urllib.parse.urlsplit(self.path).path.lstrip("/")
        if path == "held":
            emit("held=asked")
            released.wait()
            released.clear()
            return self.answer(b"<title>Held</title>At last")
        if path == "release":
            released.set()
            return self.answer(b"")
        if path == "login":
            return self.answer(b"<title>In</title>", Set_Cookie="user=ada; Max-Age=3600")
        if path == "whoami":
            return self.answer(self.headers.get("Cookie", "nobody").encode())
        if path == "moved":
            return self.answer(b"", 302, Location="/article.html")
        if path == "strict":
            return self.answer(b"<title>Strict</title><button>Fine</button>", Content_Security_Policy=STRICT)
        if path == "table.csv":
            return self.answer(b"a,b", kind="text/csv", Content_Disposition="attachment")
        file = HERE / path if path.startswith("node_modules/") else HERE / "pages" / path
        if ".." in path or not file.is_file():
            return self.answer(b"<title>Missing</title>No such page", 404)
        kind = {".js": "text/javascript", ".css": "text/css"}.get(file.suffix, "text/html")
        return self.answer((PRELUDE if kind == "text/html" else b"") + file.read_bytes(), kind=kind)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if self.path == "/report":
            emit(body)
            return self.answer(b"")
        if self.path == "/held":
            return self.do_GET()
        if self.path == "/broken":
            return self.answer(b"", 500)
        if self.path == "/dropped":
            return None
        if self.path == "/slow":
            return self.rfile.read()
        for name, value in urllib.parse.parse_qsl(body, keep_blank_values=True):
            emit(f"{name}={value}")
        return self.answer(b"<title>Thanks</title>Received")

    def log_message(self, *_):
        pass


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
emit(f"port={server.server_port}")
emit("ready=1")
server.serve_forever()
