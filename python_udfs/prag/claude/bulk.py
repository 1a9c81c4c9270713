"""Sends batches through the Message Batches API, at half price, and collects what any earlier run left there."""

import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Any
from uuid import uuid4

import anthropic
from anthropic.types.messages import MessageBatch
from duckdb import DuckDBPyConnection

from prag.claude.client import DroppedConnection, explain, failure_row, reply_row
from prag.claude.pricing import Tariff, read_tariff
from prag.claude.prompt import Batch
from prag.claude.run import Run
from prag.errors import PragError
from prag.store.access import absorb_if_free
from prag.store.journal import now, record

MAX_CALLS = 1000  # a submission; far within the service's 100,000 requests and 256 MB
LONGEST_PAUSE = 60.0
TIME_KEPT = timedelta(days=29)
CLOCK_SLACK = timedelta(hours=1)  # between this machine and the service
TIME_TO_APPEAR = timedelta(minutes=2)  # for a submission that was cut off to show in the service's list


class Uncollected(PragError):
    """The service did not hand over a Message Batch."""


@dataclass
class Submission:
    submission_id: str
    message_batch_id: str | None  # None if the process or the connection died while submitting
    sent_at: datetime
    count_calls: int
    open_calls: set[str]
    tariff: Tariff


def open_submissions(connection: DuckDBPyConnection) -> list[Submission]:
    rows = connection.execute(
        "select submission_id, message_batch_id, min(sent_at), count(*), "
        "list(call_id) filter (outcome is null) as open_calls, runs.model "
        "from store.calls join store.runs using (run_id) "
        "left join store.submissions using (submission_id) left join store.replies using (call_id) "
        "where submission_id is not null group by all having open_calls is not null"
    ).fetchall()
    return [
        Submission(submission_id, batch_id, sent_at, count, set(calls), read_tariff(connection, model, is_bulk=True))
        for submission_id, batch_id, sent_at, count, calls, model in rows
    ]


def send_in_bulk(client: anthropic.Anthropic, run: Run, batches: list[Batch], should_wait: bool) -> list[Batch]:
    """Submits as much as the budget covers at the highest cost, then more as the real cost leaves room.

    Returns the batches left unsent.
    """
    while True:
        totals = accumulate(map(run.highest_cost, batches[:MAX_CALLS]))
        count = sum(run.spent + total <= run.budget for total in totals)
        if not count:
            return batches
        submission, batches = _submit(client, run, batches[:count]), batches[count:]
        if not should_wait:
            return batches
        run.spent += collect(client, run.database, submission, should_wait=True)


def collect(client: anthropic.Anthropic, database: Path, submission: Submission, should_wait: bool) -> float:
    """Stores the submission's results if it has ended, and returns their cost."""
    cost, pause = 0.0, 0.5
    try:
        while True:
            for reply in _replies(client, database, submission):
                record(database, {"replies": [reply]})
                submission.open_calls.remove(reply["call_id"])
                cost += reply.get("cost", 0.0)
            absorb_if_free(database)
            if not submission.open_calls:
                return cost
            print(f"a Message Batch of {submission.count_calls} calls is still under way", file=sys.stderr)
            if not should_wait:
                return cost
            time.sleep(pause := min(2 * pause, LONGEST_PAUSE))
    except anthropic.APIError as error:
        raise Uncollected(f"a Message Batch cannot be collected: {explain(error)}. Run `prag collect` later") from None
    except KeyboardInterrupt:
        raise PragError("interrupted. The Message Batch goes on, and `prag collect` fetches it") from None


def _submit(client: anthropic.Anthropic, run: Run, batches: list[Batch]) -> Submission:
    submission = Submission(uuid4().hex, None, now(), len(batches), set(), run.tariff)
    call_ids = run.record_calls(batches, submission.submission_id)
    submission.open_calls.update(call_ids)
    requests: Any = [
        {"custom_id": call_id, "params": run.parameters(batch)}
        for call_id, batch in zip(call_ids, batches, strict=True)
    ]
    try:
        _record_batch_id(run.database, submission, client.messages.batches.create(requests=requests).id)
    except DroppedConnection:
        pass  # `collect` finds out whether it arrived
    except anthropic.APIError as error:
        record(run.database, {"replies": [failure_row(call_id, "errored", explain(error)) for call_id in call_ids]})
        raise PragError(f"the Claude API refused the Message Batch: {explain(error)}") from None
    return submission


def _record_batch_id(database: Path, submission: Submission, batch_id: str) -> None:
    submission.message_batch_id = batch_id
    record(database, {"submissions": [{"submission_id": submission.submission_id, "message_batch_id": batch_id}]})


def _replies(client: anthropic.Anthropic, database: Path, submission: Submission) -> Iterator[dict[str, Any]]:
    """A row for each open call once the batch has ended; none before."""
    if not submission.message_batch_id and not _may_have_arrived(client, database, submission):
        yield from _lost(submission, "the submission never reached the service")
    if not submission.message_batch_id:
        return
    if now() > submission.sent_at + TIME_KEPT:
        yield from _lost(submission, "the service keeps results for 29 days only")
        return
    batch = client.messages.batches.retrieve(submission.message_batch_id)
    if batch.processing_status != "ended":
        return
    for item in client.messages.batches.results(batch.id):
        result = item.result
        if item.custom_id not in submission.open_calls:
            continue
        if result.type == "succeeded":
            yield reply_row(item.custom_id, result.message, submission.tariff)
        else:
            yield failure_row(
                item.custom_id, result.type, result.error.error.message if result.type == "errored" else None
            )


def _lost(submission: Submission, reason: str) -> list[dict[str, Any]]:
    return [failure_row(call_id, "lost", reason) for call_id in submission.open_calls]


def _may_have_arrived(client: anthropic.Anthropic, database: Path, submission: Submission) -> bool:
    """Looks among the workspace's batches of the same size. Only an ended one shows its calls' ids."""
    earliest = (submission.sent_at - CLOCK_SLACK).replace(tzinfo=UTC)
    recent = takewhile(lambda batch: batch.created_at >= earliest, client.messages.batches.list(limit=100))
    alike = [batch for batch in recent if _size(batch) == submission.count_calls and not batch.archived_at]
    for batch in alike:
        if batch.processing_status == "ended" and any(
            item.custom_id in submission.open_calls for item in client.messages.batches.results(batch.id)
        ):
            _record_batch_id(database, submission, batch.id)
            return True
    return any(batch.processing_status != "ended" for batch in alike) or now() < submission.sent_at + TIME_TO_APPEAR


def _size(batch: MessageBatch) -> int:
    counts = batch.request_counts
    return counts.processing + counts.succeeded + counts.errored + counts.canceled + counts.expired
