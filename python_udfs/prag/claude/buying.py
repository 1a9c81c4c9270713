"""The course of `prag silver`, `prag route` and `prag collect`: choose, estimate, send, report."""

import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from duckdb import DuckDBPyConnection

from prag.claude.bulk import Uncollected, collect, open_submissions, send_in_bulk
from prag.claude.client import new_client
from prag.claude.direct import send_directly
from prag.claude.passages import Surroundings
from prag.claude.pricing import likely_cost, read_tariff, usual_output_tokens
from prag.claude.prompt import Batch, Prompt, read_prompt, write_batch
from prag.claude.run import Run
from prag.claude.selection import Group
from prag.errors import PragError
from prag.paths import database_path
from prag.store.access import connect_built, refresh, sole_buyer
from prag.store.purge import redact_replies
from prag.store.tables import fetch_rows

# Given the keys already bought and the most sentences that the budget could buy, returns the batches.
Chooser = Callable[[DuckDBPyConnection, set[str], int], list[Group]]
RELATIONS = ("review_queue", "claude_purchases", "claude_runs", "rare_act_cues")


def buy(command: str, options: Namespace, choose: Chooser) -> None:
    database = database_path()
    connect_built(database, *RELATIONS).close()
    if options.dry_run or options.show:
        _plan(database, command, options, choose)
        return
    with sole_buyer(database):
        try:
            has_collected = collect_open(database, should_wait=options.bulk and not options.no_wait)
        except Uncollected as error:  # its sentences still count as bought
            has_collected = False
            print(error, file=sys.stderr)
        run, batches = _plan(database, command, options, choose)
        if batches:
            _send(run, batches, options)
        if (batches or has_collected) and not options.no_refresh:
            refresh(database)


def collect_open(database: Path, should_wait: bool) -> bool:
    """Fetches the Message Batches that earlier runs left, and says whether any had ended."""
    with connect_built(database, "prices") as connection:
        submissions = open_submissions(connection)
    for submission in submissions:
        collect(new_client(), database, submission, should_wait)
    if submissions:
        with connect_built(database) as connection:
            redact_replies(connection)  # their documents may have been purged meanwhile
    return any(not submission.open_calls for submission in submissions)


def _plan(database: Path, command: str, options: Namespace, choose: Chooser) -> tuple[Run, list[Batch]]:
    """Prints what would be sent. A batch keeps its number when others have been answered."""
    with connect_built(database) as connection:
        prompt = read_prompt(connection)
        tariff = read_tariff(connection, options.model, options.bulk)
        output_tokens = usual_output_tokens(connection, options.model, options.effort)
        bought = _bought(connection, prompt, options.retry_rejects)
        groups = choose(connection, bought, int(options.budget / tariff.cost(output=output_tokens)) + 1)
        chosen = [options.show] if options.show else options.pilot or range(1, len(groups) + 1)
        if max(chosen, default=0) > len(groups):
            raise PragError(f"there is no batch {max(chosen)}: this selection has {len(groups)}")
        unbought = {n: [asked for asked in groups[n - 1] if asked.context_key not in bought] for n in chosen}
        surroundings = Surroundings(connection, [asked.place for n in chosen for asked in groups[n - 1]])
        [provenance] = fetch_rows(
            connection,
            "select (select model_version from current_version) as model_version, "
            "md5(string_agg(context_key order by context_key)) as input_digest, count(*) as count_input_sentences "
            "from sentence_contexts",
        )
    provenance |= {"command": command, "is_masked": not options.no_mask}
    run = Run(
        database, options.model, options.effort, options.bulk, options.budget, tariff, prompt, surroundings, provenance
    )
    if options.show:
        batch = write_batch(unbought[options.show] or groups[options.show - 1], surroundings, not options.no_mask)
        print(f"--- system ---\n{prompt.system_prompt}\n\n--- user ---\n{batch.message}")
        return run, []
    batches = {n: write_batch(group, surroundings, not options.no_mask) for n, group in unbought.items() if group}
    costs = {number: likely_cost(tariff, prompt, batch, output_tokens) for number, batch in batches.items()}
    for number, batch in batches.items() if options.dry_run else []:
        print(f"batch {number}: {len(batch.questions)} sentences, about ${costs[number]:.2f}")
    print(
        f"To send: {_count(list(batches.values()))}, to {run.model} at {run.effort} effort, "
        f"for about ${sum(costs.values()):.2f} of a budget of ${run.budget:.2f}."
        if batches
        else "Nothing to send: what was chosen is already paid for."
    )
    return run, list(batches.values())


def _bought(connection: DuckDBPyConnection, prompt: Prompt, should_retry_rejects: bool) -> set[str]:
    """An answer that lacks a field defined since then does not count."""
    rows = connection.execute(
        "select context_key from claude_purchases where list_has_all(fields, ?) and not (? and is_rejected)",
        [prompt.fields, should_retry_rejects],
    ).fetchall()
    return {key for (key,) in rows}


def _send(run: Run, batches: list[Batch], options: Namespace) -> None:
    if run.highest_cost(batches[0]) > run.budget:
        raise PragError(
            f"one call could cost ${run.highest_cost(batches[0]):.2f}, more than the budget; "
            "raise --budget, or lower --batch-size or --effort"
        )
    client = new_client()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that calls under way are still received
    run.record_start()
    try:
        if run.is_bulk:
            unsent = send_in_bulk(client, run, batches, should_wait=not options.no_wait)
        else:
            unsent = send_directly(client, run, batches, options.at_once)
    except KeyboardInterrupt:
        raise PragError("interrupted. Replies so far are stored; the same command does the rest") from None
    if unsent:
        print(f"Stopped at the budget, with {_count(unsent)} unsent.")
    try:
        with connect_built(run.database) as connection:
            [totals] = fetch_rows(connection, "from claude_runs where run_id = ?", run.run_id)
    except PragError as error:
        raise PragError(f"{error}. The replies are safe in the journal, and `dbt run` will take them in") from None
    print("Run {run_id}: {count_answered} answered, {count_rejected} rejected, ${cost:.2f}.".format(**totals))
    if totals["count_rejected"]:
        print("See `claude_rejects` for the reasons; --retry-rejects asks again.", file=sys.stderr)
    if totals["count_calls_lost"]:
        print(f"{totals['count_calls_lost']} calls got no reply; see `claude_calls`.", file=sys.stderr)
    if run.is_bulk and options.no_wait:
        print("Submitted; `prag collect` fetches the results.")


def _count(batches: list[Batch]) -> str:
    return f"{sum(len(batch.questions) for batch in batches)} sentences in {len(batches)} batches"
