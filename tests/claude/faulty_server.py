"""The loopback server, with the faults and the Message Batches API that Anthropic documents."""

import json
import random
import re
import time
from collections import deque
from datetime import UTC, datetime, timedelta

from prag.claude.loopback import LoopbackServer, Response, error

PARAMETERS = {"model", "max_tokens", "system", "messages", "output_config"}


def by_text(passage):
    """Labels that no small model would give, and a `means` that shows which sentence the row was for."""
    voice = "narrator" if passage[0]["passage"] == "story" else "none"
    labels = {"form": "other", "act": "warn", "indirect": "0", "hedge": "1", "polarity": "neg", "voice": voice}
    return labels | {"means": passage[-1]["text"]}


ROW_FAULTS = {
    "skip": lambda rows: rows[:1] + rows[2:],
    "double": lambda rows: [*rows, rows[0]],
    "extra": lambda rows: [*rows, [str(len(rows) + 1), *rows[0][1:]]],
    "renumber": lambda rows: [[str(number), *row[1:]] for number, row in enumerate(rows[1:], start=1)],
    "reverse": lambda rows: rows[::-1],
    "bad label": lambda rows: [[*rows[0][:3], "muse", *rows[0][4:]], *rows[1:]],
    "bad voice": lambda rows: [[*rows[0][:7], {"none": "narrator"}.get(rows[0][7], "none"), rows[0][8]], *rows[1:]],
    "short row": lambda rows: [rows[0][:-2], *rows[1:]],
}
HTTP_FAULTS = {
    "429": error(429, "rate_limit_error", "Rate limited", {"retry-after": "1"}),
    "529": error(529, "overloaded_error", "Overloaded"),
    "400": error(400, "invalid_request_error", "Your credit balance is too low"),
    "drop": None,
}


class FaultyServer(LoopbackServer):
    """Each call meets the next of `faults`: a name, or a function to run before a sound answer."""

    def __init__(self):
        super().__init__(by_text)
        self.reset()

    def reset(self):
        self.labeller, self.cached_prompts = by_text, set()
        self.faults, self.submission_faults = deque(), deque()
        self.arrivals, self.billed, self.batches = [], [], {}
        self.batches_end = True

    def asked(self):
        """The text of each sentence that was billed."""
        lines = [json.loads(line) for request in self.billed for line in request["messages"][0]["content"].splitlines()]
        return [line["text"] for line in lines if "n" in line]

    def respond(self, method, path, request):
        self.arrivals.append(time.monotonic())
        if path == "/v1/messages":
            fault = self.faults.popleft() if self.faults else None
            return HTTP_FAULTS[fault] if fault in HTTP_FAULTS else Response(200, self.answer(request, fault))
        if method == "POST":
            return self.create_batch(request["requests"])
        if path == "/v1/messages/batches":
            batches = [self.described(batch_id) for batch_id in reversed(self.batches)]
            return Response(200, {"data": batches, "has_more": False, "first_id": None, "last_id": None})
        batch_id, _, results = path.removeprefix("/v1/messages/batches/").partition("/")
        if not results:
            return Response(200, self.described(batch_id))
        return Response(200, "".join(json.dumps(line) + "\n" for line in self.batches[batch_id]).encode())

    def answer(self, request, fault):
        assert request.keys() == PARAMETERS
        self.billed.append(request)
        if callable(fault):
            fault()
        text = json.dumps({"rows": ROW_FAULTS.get(fault, list)(self.rows(request))})
        if fault == "refusal":
            details = {"content": [], "stop_details": {"type": "refusal", "category": "cyber"}}
            return self.message(request, "", "refusal") | details
        if fault == "cut off":
            return self.message(request, text[: len(text) // 2], "max_tokens")
        return self.message(request, "I would rather write prose." if fault == "prose" else text)

    def create_batch(self, requests):
        fault = self.submission_faults.popleft() if self.submission_faults else None
        if fault in HTTP_FAULTS:
            return HTTP_FAULTS[fault]
        assert all(re.fullmatch(r"[\w-]{1,64}", request["custom_id"]) for request in requests)
        results = [
            {"custom_id": request["custom_id"], "result": self.result(request["params"])} for request in requests
        ]
        random.Random(0).shuffle(results)
        self.batches[batch_id := f"msgbatch_{len(self.batches)}"] = results
        return None if fault == "drop after accepting" else Response(200, self.described(batch_id, has_ended=False))

    def result(self, request):
        fault = self.faults.popleft() if self.faults else None
        if fault in ("expired", "canceled"):
            return {"type": fault}
        if fault in HTTP_FAULTS:
            return {"type": "errored", "error": HTTP_FAULTS[fault].body}
        return {"type": "succeeded", "message": self.answer(request, fault)}

    def described(self, batch_id, has_ended=True):
        has_ended = has_ended and self.batches_end
        counts = dict.fromkeys(["processing", "succeeded", "errored", "canceled", "expired"], 0)
        for line in self.batches[batch_id]:
            counts[line["result"]["type"] if has_ended else "processing"] += 1
        return {
            "id": batch_id,
            "type": "message_batch",
            "created_at": datetime.now(UTC).isoformat(),
            "expires_at": (datetime.now(UTC) + timedelta(days=1)).isoformat(),
            "processing_status": "ended" if has_ended else "in_progress",
            "request_counts": counts,
            "results_url": f"{self.url}/v1/messages/batches/{batch_id}/results" if has_ended else None,
        }

    def handle_error(self, request, client_address):
        """A killed client breaks the pipe."""
