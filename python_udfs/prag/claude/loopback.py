"""A stand-in for the Messages API on this machine, which answers from labels that it is given."""

import json
import threading
from collections.abc import Callable, Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple, Self
from uuid import uuid4

KEY = "loopback-key-that-opens-nothing"
Labeller = Callable[[list[dict[str, Any]]], Mapping[str, str]]  # given a passage's lines up to the sentence


class Response(NamedTuple):
    status: int
    body: Any  # JSON, or bytes
    headers: Mapping[str, str] = {}


def error(status: int, kind: str, message: str, headers: Mapping[str, str] | None = None) -> Response:
    return Response(status, {"type": "error", "error": {"type": kind, "message": message}}, headers or {})


class LoopbackServer(ThreadingHTTPServer):
    def __init__(self, labeller: Labeller) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.labeller = labeller
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.environment = {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": KEY, "no_proxy": "127.0.0.1"}
        self.cached_prompts: set[str] = set()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def respond(self, method: str, path: str, request: Any) -> Response | None:
        """None drops the connection."""
        if (method, path) != ("POST", "/v1/messages"):
            return error(404, "not_found_error", "Not found")
        return Response(200, self.message(request, json.dumps({"rows": self.rows(request)})))

    def rows(self, request: dict[str, Any]) -> list[list[str]]:
        """Follows the example row that ends the system prompt."""
        [example] = json.loads(request["system"][0]["text"].splitlines()[-1])["rows"]
        rows: list[list[str]] = []
        passage: list[dict[str, Any]] = []
        for line in map(json.loads, request["messages"][0]["content"].splitlines()):
            passage = [line] if "passage" in line else [*passage, line]
            if "n" in line:
                labels = self.labeller(passage)
                rows.append([str(line["n"]), line["code"], *(labels.get(cell[1:-1], "-") for cell in example[2:])])
        return rows

    def message(self, request: dict[str, Any], text: str, stop_reason: str = "end_turn") -> dict[str, Any]:
        """Counts four characters a token."""
        prompt = request["system"][0]["text"]
        usage = {"input_tokens": len(request["messages"][0]["content"]) // 4, "output_tokens": len(text) // 4}
        usage[f"cache_{'read' if prompt in self.cached_prompts else 'creation'}_input_tokens"] = len(prompt) // 4
        self.cached_prompts.add(prompt)
        content = [{"type": "thinking", "thinking": "", "signature": "-"}, {"type": "text", "text": text}]
        about = {"id": f"msg_{uuid4().hex}", "type": "message", "role": "assistant", "model": request["model"]}
        return about | {"content": content, "stop_reason": stop_reason, "stop_sequence": None, "usage": usage}


class _Handler(BaseHTTPRequestHandler):
    server: LoopbackServer

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"] or 0)) or "null")
        if self.headers["authorization"] == f"Bearer {KEY}":
            response = self.server.respond(self.command, self.path.partition("?")[0], request)
        else:
            response = error(401, "authentication_error", "invalid API key")
        if response is None:
            return
        body = response.body if isinstance(response.body, bytes) else json.dumps(response.body).encode()
        self.send_response(response.status)
        for name, value in {
            "content-type": "application/json",
            "content-length": len(body),
            **response.headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST

    def log_message(self, format: str, *arguments: Any) -> None:
        pass
