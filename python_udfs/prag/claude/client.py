"""The Anthropic client, and its replies as rows of `store.replies`."""

import os
from typing import Any

import anthropic
import httpx2
from anthropic.types import Message

from prag.claude.pricing import Tariff
from prag.errors import PragError
from prag.store.journal import now

RETRIES = 6  # of 429, 529 and the like, by the SDK, which waits as long as `retry-after` says
GATEWAY_FAULTS = (502, 504)


class DroppedConnection(Exception):
    """A request that may have arrived, and so may be billed."""


def _api_key() -> str:
    return os.environ.get("ANTHROPIC_API_KEY", "").strip()


def new_client() -> anthropic.Anthropic:
    """The key is passed, so that the SDK never falls back on a profile that would bill another account."""
    if not _api_key():
        raise PragError("set ANTHROPIC_API_KEY to send; --dry-run and --show need no key")
    return anthropic.Anthropic(api_key=_api_key(), max_retries=RETRIES, middleware=[_never_resend_blindly])


def _never_resend_blindly(request: Any, call_next: Any) -> Any:
    """The SDK would repeat a dropped POST, which could pay twice, outside the budget."""
    if request.method.lower() != "post":
        return call_next(request)
    try:
        response = call_next(request)
    except anthropic.APIConnectionError as error:
        if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
            raise  # nothing left this machine
        raise DroppedConnection(explain(error)) from None  # the SDK retries by an error's cause too
    if response.status_code in GATEWAY_FAULTS:
        raise DroppedConnection(f"HTTP {response.status_code}: a gateway lost the reply")
    return response


def explain(error: Exception) -> str:
    """The service's own words, less the key, which a proxy or a header check may quote."""
    text = str(error)
    if isinstance(error, anthropic.APIStatusError):
        details = error.body.get("error") if isinstance(error.body, dict) else None
        text = f"HTTP {error.status_code}: {details.get('message') if isinstance(details, dict) else error.message}"
        if isinstance(error, anthropic.AuthenticationError):
            text += " (check ANTHROPIC_API_KEY)"
    return text.replace(_api_key(), "[key]")[:500]


def reply_row(call_id: str, message: Message, tariff: Tariff) -> dict[str, Any]:
    usage = message.usage
    tokens = {
        "input": usage.input_tokens,
        "cache_write": usage.cache_creation_input_tokens or 0,
        "cache_read": usage.cache_read_input_tokens or 0,
        "output": usage.output_tokens,
    }
    return failure_row(call_id, "message", getattr(message.stop_details, "category", None)) | {
        "message_id": message.id,
        "model": message.model,
        "stop_reason": message.stop_reason,
        "reply_text": "".join(block.text for block in message.content if block.type == "text"),
        "cost": tariff.cost(**tokens),
        **{f"{kind}_tokens": count for kind, count in tokens.items()},
    }


def failure_row(call_id: str, outcome: str, detail: str | None = None) -> dict[str, Any]:
    return {"call_id": call_id, "received_at": now(), "outcome": outcome, "detail": detail}
