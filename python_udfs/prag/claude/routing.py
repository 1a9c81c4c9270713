"""Chooses how far down `review_queue` to go, and draws the audit."""

from dataclasses import dataclass
from math import floor

from duckdb import DuckDBPyConnection

from prag.claude.passages import Question
from prag.errors import PragError
from prag.store.tables import fetch_rows

SMALLEST_AUDIT, LARGEST_AUDIT = 10, 400


@dataclass(frozen=True)
class Goal:
    """Limits on the input as a whole, so that a command run again finishes its job and no more."""

    share: float | None = None
    sentences: int | None = None
    accuracy: float | None = None
    field: str = "act"
    audit: int | None = None


def routed_questions(connection: DuckDBPyConnection, goal: Goal, bought: set[str], affordable: int) -> list[Question]:
    """The audit, then the head of the queue. A goal that the queue is too short for goes on in the same order."""
    [(count_input, routed)] = connection.execute(
        "select count(*), list(distinct context_key) filter (context_key in "
        "(select context_key from claude_purchases where purpose = 'queue')) from sentence_contexts"
    ).fetchall()
    count_routed = len(bought.intersection(routed or []))
    rows = connection.execute(
        "select doc_id, position, context_key, count_repeats * doubts[?] from sentence_doubts "
        "anti join answers using (context_key) where ? or sentence_id in (select sentence_id from review_queue) "
        "qualify row_number() over (partition by context_key order by doc_id, position) = 1 "
        "order by priority desc, context_key",
        [goal.field, {goal.share, goal.sentences, goal.accuracy} != {None}],
    ).fetchall()
    rows = [row for row in rows if row[2] not in bought][:affordable]
    counts = [len(rows)]
    if goal.accuracy is not None:
        counts.append(_count_for_accuracy(connection, goal, [row[3] for row in rows], count_input))
    if goal.share is not None:
        counts.append(floor(goal.share * count_input + 1e-9) - count_routed)
    if goal.sentences is not None:
        counts.append(goal.sentences - count_routed)
    count = max(0, min(counts))
    usual_audit = min(LARGEST_AUDIT, max(SMALLEST_AUDIT, (count_routed + count) // 10))
    audit = _audit(connection, usual_audit if goal.audit is None else goal.audit)
    audited = {question.context_key for question in audit}
    queue = [Question(doc_id, position, key, "queue") for doc_id, position, key, _ in rows if key not in audited]
    return [question for question in audit if question.context_key not in bought] + queue[:count]


def _count_for_accuracy(connection: DuckDBPyConnection, goal: Goal, doubts: list[float], count_input: int) -> int:
    """Each sentence sent takes its doubt off the expected number of errors."""
    [(errors, is_field)] = connection.execute(
        "select coalesce(sum(doubts[$1]) filter (context_key not in (select context_key from claude_purchases "
        "where not is_rejected union all select context_key from answers)), 0), count(doubts[$1]) > 0 "
        "from sentence_doubts",
        [goal.field],
    ).fetchall()
    if not is_field:
        raise PragError(f"--field {goal.field}: the current model has no such field")
    for count, doubt in enumerate(doubts):
        if 1 - errors / count_input >= (goal.accuracy or 0):
            return count
        errors -= doubt
    if 1 - errors / count_input < (goal.accuracy or 0):
        print(f"The budget reaches an expected {goal.field} accuracy of {1 - errors / count_input:.1%} only.")
    return len(doubts)


def _audit(connection: DuckDBPyConnection, size: int) -> list[Question]:
    """Drawn without regard to the queue, so that its part outside the queue stands for all that is not sent."""
    rows = connection.execute(
        "select min((doc_id, position)), context_key from sentence_contexts "
        "group by context_key order by md5('audit' || context_key) limit ?",
        [size],
    ).fetchall()
    return [Question(doc_id, position, key, "audit") for (doc_id, position), key in rows]


def audit_report(connection: DuckDBPyConnection, field: str) -> list[str]:
    line = (
        "{field}, {scope} ({count_sentences} sentences): {accuracy:.1%} right, by {count_audited} audited; "
        "95% interval {accuracy_low:.1%} to {accuracy_high:.1%}"
    )
    return [line.format(**row) for row in fetch_rows(connection, "from audit where field = ?", field)]
