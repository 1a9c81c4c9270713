"""One run of `prag silver` or `prag route`: its settings, its money, and the record that precedes each call."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

from prag.claude.passages import Surroundings
from prag.claude.pricing import Tariff, highest_cost, max_tokens
from prag.claude.prompt import REPLY_SCHEMA, Batch, Prompt
from prag.store.journal import now, record


@dataclass
class Run:
    database: Path
    model: str
    effort: str
    is_bulk: bool
    budget: float
    tariff: Tariff
    prompt: Prompt
    surroundings: Surroundings
    provenance: dict[str, Any]  # further columns of `store.runs`
    run_id: str = field(default_factory=lambda: uuid4().hex[:16])
    spent: float = 0.0

    def highest_cost(self, batch: Batch) -> float:
        return highest_cost(self.tariff, self.prompt, batch, self.effort)

    def parameters(self, batch: Batch) -> Any:
        cache = {"type": "ephemeral", "ttl": "1h" if self.is_bulk else "5m"}
        return {
            "model": self.model,
            "max_tokens": max_tokens(batch, self.effort),
            "system": [{"type": "text", "text": self.prompt.system_prompt, "cache_control": cache}],
            "messages": [{"role": "user", "content": batch.message}],
            "output_config": {"effort": self.effort, "format": {"type": "json_schema", "schema": REPLY_SCHEMA}},
        }

    def record_start(self) -> None:
        version = {"prompt_version": self.prompt.version}
        settings = {"model": self.model, "effort": self.effort, "budget": self.budget}
        run = {"run_id": self.run_id, "started_at": now()} | version | settings | self.provenance
        record(self.database, {"prompts": [version | vars(self.prompt)], "runs": [run]})

    def record_calls(self, batches: list[Batch], submission_id: str | None = None) -> list[str]:
        """Stores what is about to be asked, with its text, and returns the ids of the calls."""
        entry: dict[str, list[dict[str, Any]]] = {"calls": [], "questions": [], "passages": []}
        for batch in batches:
            call_id = uuid4().hex
            sent = {"run_id": self.run_id, "sent_at": now(), "submission_id": submission_id}
            entry["calls"].append({"call_id": call_id, "codes": batch.codes} | sent)
            kept = self.surroundings.snapshot([question.place for question in batch.questions])
            entry["passages"] += kept.values()
            for number, question in enumerate(batch.questions, start=1):
                asked = {"call_id": call_id, "number": number, "passage_id": kept[question.place]["passage_id"]}
                entry["questions"].append(asked | question._asdict())
        record(self.database, entry)
        return [call["call_id"] for call in entry["calls"]]
