"""Nothing paid for is lost: kills, locks, and a second buyer."""

import json
import multiprocessing
import random
import signal
import subprocess
import sys
import threading
import time
from collections import Counter

import pytest
from claude.commands import accepted, rows, silver, silver_in, value
from prag.store.access import sole_buyer
from prag.store.journal import journal_folder

HOLD = "import duckdb, sys; c = duckdb.connect(sys.argv[1], read_only=True); print(flush=True); sys.stdin.read()"


@pytest.fixture(scope="module")
def processes(loopback):
    """Forks of a process that has done its imports, and whose environment names the loopback server."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["prag.claude.buying"])
    return context


def start_silver(processes, server, database, *arguments):
    environment = server.environment | {"PRAG_DATABASE": str(database)}
    process = processes.Process(target=silver_in, args=[environment, *arguments])
    process.start()
    return process


def journalled_replies(database):
    entries = [json.loads(file.read_text(encoding="utf-8")) for file in journal_folder(database).glob("*.json")]
    return {reply["call_id"] for entry in entries for reply in entry.get("replies", [])}


def test_twenty_kills_lose_no_stored_reply_and_buy_none_twice(server, database, processes):
    chance, stored = random.Random(0), set()
    rows(
        "insert into corpus_sentences "
        "select corpus_sentences.* replace (doc_id || copy as doc_id, text || copy as text) "
        "from corpus_sentences, (select unnest(range(5)) as copy) where origin = 'input'"
    )
    for _ in range(20):
        has_called = threading.Event()
        server.faults.append(has_called.set)
        process = start_silver(processes, server, database, "--batch-size", 1)
        assert has_called.wait(60)
        time.sleep(chance.uniform(0, 0.25))
        process.kill()
        process.join()
        assert process.exitcode == -signal.SIGKILL
        stored |= journalled_replies(database)
        now_stored = {call_id for (call_id,) in rows("select call_id from store.replies")}
        assert stored <= now_stored
        stored = now_stored
    assert len(stored) >= 20
    silver("--sentences", 10_000)
    assert rows("select count(*), count(distinct context_key) from claude_verdicts where not is_rejected") == [
        (value("select count(distinct context_key) from sentence_contexts"),) * 2
    ]
    cut_off = value("select coalesce(sum(count_sentences), 0) from claude_calls where outcome = 'no reply'")
    assert len(server.asked()) - len(accepted()) <= cut_off <= 20 * 4  # only calls under way at a kill


def test_a_polite_stop_still_receives_the_calls_under_way(server, database, processes):
    has_called, may_answer = threading.Event(), threading.Event()
    server.faults.append(lambda: (has_called.set(), may_answer.wait(60)))
    process = start_silver(processes, server, database, "--batch-size", 20, "--at-once", 1)
    assert has_called.wait(60)
    process.terminate()
    may_answer.set()
    process.join()
    assert process.exitcode == 1
    assert len(accepted()) == len(server.asked()) > 0


def test_replies_wait_in_the_journal_while_another_process_holds_the_database(server, database, monkeypatch):
    monkeypatch.setattr("prag.database.LOCK_WAIT_SECONDS", 0)
    holders = []

    def hold():
        command = [sys.executable, "-c", HOLD, database]
        holders.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        holders[0].stdout.readline()

    server.faults.append(hold)
    try:
        with pytest.raises(SystemExit, match="safe in the journal"):
            silver("--batch-size", 20, "--at-once", 1)
        assert len(journalled_replies(database)) == len(server.billed) > 1
    finally:
        holders[0].communicate()
    silver("--batch-size", 20)
    assert Counter(text for text, _ in accepted()) == Counter(server.asked())
    assert not journalled_replies(database)


def test_a_second_buyer_is_turned_away(server, database):
    with sole_buyer(database), pytest.raises(SystemExit, match="another prag command"):
        silver()
    assert not server.arrivals
