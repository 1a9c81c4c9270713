"""`prag_read_story`: the referents of a document's mentions and the speakers of its quotations."""

from pathlib import Path

import pyarrow as pa

from prag.functions import Function
from prag.speakers.records import MENTION, QUOTATION, REFERENT, RESOLUTION, TURN, sql_type

CODE = tuple(path for path in sorted(Path(__file__).parent.glob("*.py")) if path.name != "scoring.py")


def _read_story(mentions: pa.Array, quotations: pa.Array, referents: pa.Array) -> pa.Array:
    from prag.speakers.reading import read_documents

    return read_documents(mentions, quotations, referents)


FUNCTIONS = [
    Function(
        "prag_read_story",
        (sql_type(MENTION), sql_type(QUOTATION), sql_type(REFERENT)),
        f"struct(mentions {sql_type(RESOLUTION)}, quotations {sql_type(TURN)})",
        _read_story,
        made_by=CODE,
    )
]
