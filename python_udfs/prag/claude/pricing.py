"""What a call is likely to cost, what it can cost at most, and what it did cost."""

from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from prag.claude.prompt import Batch, Prompt
from prag.errors import PragError
from prag.store.tables import fetch_rows

CHARACTERS_PER_TOKEN = 3.0
USUAL_OUTPUT_TOKENS = 70.0  # a sentence, thinking included, until the store has replies to go by
ADDED_TOKENS = 1000  # room for what the service adds to a prompt, such as its account of the reply's schema
MAX_UNSTREAMED_TOKENS = 21_333  # the SDK refuses more without streaming
EFFORTS = {"low": 100, "medium": 150, "high": 250, "xhigh": 400, "max": 600}  # output tokens allowed a sentence


@dataclass(frozen=True)
class Tariff:
    """US dollars a million tokens."""

    input: float
    cache_write: float
    cache_read: float
    output: float

    def cost(self, input: float = 0, cache_write: float = 0, cache_read: float = 0, output: float = 0) -> float:
        paid_input = input * self.input + cache_write * self.cache_write + cache_read * self.cache_read
        return (paid_input + output * self.output) / 1e6


def read_tariff(connection: DuckDBPyConnection, model: str, is_bulk: bool) -> Tariff:
    """Message Batches use the one-hour cache, since their calls may be more than five minutes apart."""
    rows = fetch_rows(connection, "from prices where model = ?", model)
    if len(rows) != 1 or not all(rows[0].values()):
        raise PragError(
            f"seeds/claude/prices.csv needs one full row for {model}, or no budget can be kept; add it, then `dbt run`"
        )
    prices = rows[0]
    kinds = ("input", "cache_write_1h" if is_bulk else "cache_write_5m", "cache_read", "output")
    return Tariff(*(prices[kind] * (prices["batch_share"] if is_bulk else 1) for kind in kinds))


def max_tokens(batch: Batch, effort: str) -> int:
    return min(MAX_UNSTREAMED_TOKENS, 3000 + EFFORTS[effort] * len(batch.questions))


def usual_output_tokens(connection: DuckDBPyConnection, model: str, effort: str) -> float:
    [(tokens,)] = connection.execute(
        "select sum(output_tokens) / sum(len(codes)) "
        "from store.runs join store.calls using (run_id) join store.replies using (call_id) "
        "where runs.model = ? and effort = ? and stop_reason in ('end_turn', 'max_tokens')",
        [model, effort],
    ).fetchall()
    return tokens or USUAL_OUTPUT_TOKENS


def likely_cost(tariff: Tariff, prompt: Prompt, batch: Batch, output_tokens: float) -> float:
    return tariff.cost(
        input=len(batch.message) / CHARACTERS_PER_TOKEN,
        cache_read=len(prompt.system_prompt) / CHARACTERS_PER_TOKEN,
        output=output_tokens * len(batch.questions),
    )


def highest_cost(tariff: Tariff, prompt: Prompt, batch: Batch, effort: str) -> float:
    """A cache miss, a token for every byte, and a reply that runs to its limit."""
    return tariff.cost(
        input=len(batch.message.encode()),
        cache_write=len(prompt.system_prompt.encode()) + ADDED_TOKENS,
        output=max_tokens(batch, effort),
    )
