"""The two halves of a prompt: the guidelines, which are cached, and a batch of numbered sentences."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from duckdb import DuckDBPyConnection

from prag.claude.masking import mask
from prag.claude.passages import SHOWN_BEFORE, Question, Sentence, Surroundings
from prag.paths import PROJECT

GUIDES = (PROJECT / "seeds" / "silver" / "guidelines.md", PROJECT / "seeds" / "claude" / "instructions.md")
MAX_CHARACTERS = 2000  # of one sentence; a longer one loses its middle
CODE_LETTERS = "bcdfghjkmnpqrstvwxz"

# Cells are JSON strings, so nothing that Claude quotes in `means` can start a row.
REPLY_SCHEMA = {
    "type": "object",
    "properties": {"rows": {"type": "array", "items": {"type": "array", "items": {"type": "string"}}}},
    "required": ["rows"],
    "additionalProperties": False,
}


@dataclass(frozen=True)
class Prompt:
    fields: list[str]
    system_prompt: str

    @property
    def version(self) -> str:
        return hashlib.sha256(self.system_prompt.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Batch:
    """The sentences of one call, in the order of their numbers."""

    questions: list[Question]
    codes: list[str]
    message: str


def read_prompt(connection: DuckDBPyConnection) -> Prompt:
    fields = connection.execute(
        "select field, any_value(field_description), list((label, description) order by label_order) "
        "from allowed_labels group by field order by min(field_order)"
    ).fetchall()
    lines = [path.read_text(encoding="utf-8") for path in GUIDES]
    for field, description, labels in fields:
        choices = [_json(label) + (f" ({meaning})" if meaning else "") for label, meaning in labels]
        lines.append(f"- {field}: {description or field}. One of: {', '.join(choices)}")
    example = ["7", "kqz", *(f"<{field}>" for field, _, _ in fields), "<means>"]
    lines.append(f"\n{_json({'rows': [example]})}")
    return Prompt([field for field, _, _ in fields], "\n".join(lines))


def write_batch(questions: Sequence[Question], surroundings: Surroundings, is_masked: bool) -> Batch:
    """A row must repeat its sentence's code as well as its number. Codes hash the whole batch, so no text knows one."""
    asked = {question.place: question for question in sorted(questions)}
    passages = list(surroundings.passages(asked, SHOWN_BEFORE, 0))
    seed = hashlib.sha256(repr(passages).encode()).digest()
    codes: list[str] = []
    lines: list[dict[str, Any]] = []
    for passage in passages:
        lines.append({"passage": "story" if passage[0]["is_story"] else "not a story", "genre": passage[0]["genre"]})
        for previous, sentence in zip([passage[0], *passage], passage, strict=False):
            line = _described(sentence, previous)
            if (sentence["doc_id"], sentence["position"]) in asked:
                codes.append(_code(seed, len(codes)))
                line = {"n": len(codes), "code": codes[-1]} | line
            lines.append(line)
    message = "\n".join(
        _json({key: value if key == "code" else _sendable(value, is_masked) for key, value in line.items() if value})
        for line in lines
    )
    return Batch(list(asked.values()), codes, message)


def _described(sentence: Sentence, previous: Sentence) -> dict[str, Any]:
    return {
        "speaker": sentence["speaker"],
        "opens_paragraph": sentence["paragraph"] != previous["paragraph"],
        "in_quotation": sentence["quote_state"] == "continued",
        "text": sentence["text"],
    }


def _code(seed: bytes, index: int) -> str:
    digest = hashlib.sha256(seed + str(index).encode()).digest()
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:3])


def _sendable(value: Any, is_masked: bool) -> Any:
    if not isinstance(value, str):
        return value
    text = " ".join(value.split())
    text = mask(text) if is_masked else text
    half = MAX_CHARACTERS // 2
    return text if len(text) <= MAX_CHARACTERS else f"{text[:half]} […] {text[-half:]}"


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
