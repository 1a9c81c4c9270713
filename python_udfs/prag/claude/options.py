"""The command-line options that `prag silver` and `prag route` share."""

import argparse
import math
import os
from collections.abc import Callable
from typing import TypeVar

from prag.claude.pricing import EFFORTS

Number = TypeVar("Number", int, float)


def between(kind: Callable[[str], Number], lowest: float, highest: float = math.inf) -> Callable[[str], Number]:
    def number(text: str) -> Number:
        value = kind(text)
        if not (lowest <= value <= highest and math.isfinite(value)):
            limits = f"from {lowest} to {highest}" if math.isfinite(highest) else f"{lowest} or more"
            raise argparse.ArgumentTypeError(f"must be {limits}, not {text}")
        return value

    return number


def _effort(text: str) -> str:
    if text not in EFFORTS:
        raise argparse.ArgumentTypeError(f"must be one of {', '.join(EFFORTS)}, not {text!r}")
    return text


def sending_options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument_group("sending").add_argument
    model = os.environ.get("PRAG_CLAUDE_MODEL") or "claude-opus-5-6"
    effort = os.environ.get("PRAG_CLAUDE_EFFORT") or "high"
    add("--budget", type=between(float, 0), default=5.0, metavar="USD", help="the most this run may cost (default: 5)")
    add("--dry-run", action="store_true", help="list the batches and estimate the cost; send nothing")
    add("--show", type=between(int, 1), metavar="BATCH", help="print this batch's prompt; send nothing")
    add("--pilot", type=between(int, 1), nargs="+", metavar="BATCH", help="send only these batches")
    add("--model", default=model, help="default: PRAG_CLAUDE_MODEL, or %(default)s")
    add("--effort", type=_effort, default=effort, help="default: PRAG_CLAUDE_EFFORT, or %(default)s")
    add("--bulk", action="store_true", help="use the Message Batches API: half the price, in up to a day")
    add("--no-wait", action="store_true", help="with --bulk, submit and leave; `prag collect` fetches the results")
    add("--batch-size", type=between(int, 1, 60), default=40, metavar="N", help="sentences a call (default: 40)")
    add("--at-once", type=between(int, 1, 32), default=4, metavar="N", help="calls under way together (default: 4)")
    add("--retry-rejects", action="store_true", help="pay again for sentences whose answers the gates refused")
    add("--no-mask", action="store_true", help="send mail addresses, phone and card numbers as they are")
    add("--no-refresh", action="store_true", help="leave `labels` as it is until the next `dbt run`")
    return parser
