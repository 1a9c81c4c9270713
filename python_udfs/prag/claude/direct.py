"""Sends batches through the Messages API, a few at once."""

import sys
from collections import Counter, deque
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any

import anthropic

from prag.claude.client import DroppedConnection, explain, failure_row, reply_row
from prag.claude.prompt import Batch
from prag.claude.run import Run
from prag.errors import PragError
from prag.store.access import absorb_if_free
from prag.store.journal import record

RESENDS = 2  # of a batch whose connection drops


def send_directly(client: anthropic.Anthropic, run: Run, batches: list[Batch], at_once: int) -> list[Batch]:
    """Returns the batches that the budget left unsent. A fault or Ctrl-C first waits for the calls under way."""
    waiting = deque(batches)
    flying: dict[Future[dict[str, Any]], Batch] = {}
    drops: Counter[str] = Counter()
    fault, answered = None, 0

    def may_start_next() -> bool:
        if not waiting or fault or len(flying) >= at_once:
            return False
        return run.spent + sum(map(run.highest_cost, [*flying.values(), waiting[0]])) <= run.budget

    with ThreadPoolExecutor(at_once) as pool:
        while flying or may_start_next():
            while may_start_next():
                batch = waiting.popleft()
                flying[pool.submit(_call, client, run, batch)] = batch
            for future in wait(flying, return_when=FIRST_COMPLETED).done:
                batch, reply = flying.pop(future), future.result()
                if reply["outcome"] == "message":
                    run.spent += reply["cost"]
                    answered += 1
                    print(f"{answered}/{len(batches)} batches, ${run.spent:.2f}", file=sys.stderr)
                elif reply["outcome"] == "dropped" and drops[batch.message] < RESENDS:
                    drops[batch.message] += 1
                    waiting.appendleft(batch)
                    run.spent += run.highest_cost(batch)  # its bill is unknown
                else:
                    fault = reply["detail"]
            absorb_if_free(run.database)
    if fault:
        raise PragError(f"the Claude API failed: {fault}\nReplies so far are stored; the same command sends the rest")
    return list(waiting)


def _call(client: anthropic.Anthropic, run: Run, batch: Batch) -> dict[str, Any]:
    [call_id] = run.record_calls([batch])
    try:
        reply = reply_row(call_id, client.messages.create(**run.parameters(batch)), run.tariff)
    except DroppedConnection as error:
        reply = failure_row(call_id, "dropped", str(error))
    except anthropic.APIError as error:
        reply = failure_row(call_id, "errored", explain(error))
    record(run.database, {"replies": [reply]})
    return reply
