"""`prag_split`: a document's sentences, with their paragraphs, sections and direct speech."""

from pathlib import Path

import pyarrow as pa

from prag.functions import Function

ROWS = "struct(text varchar, paragraph varchar, speaker varchar)[]"
SPEECH = (
    "struct(start_offset integer, end_offset integer, quotation integer, "
    "source_start integer, source_end integer, quote_style varchar)[]"
)
SENTENCES = (
    "struct(row_index integer, paragraph integer, section integer, section_title varchar, is_heading boolean, "
    f"text varchar, start_offset integer, end_offset integer, quote_state varchar, speech {SPEECH})[]"
)


def _split(documents: pa.Array, layouts: pa.Array, keep_rows_whole: pa.Array) -> pa.Array:
    from prag.text.splitting import Row, split_document

    speech_numbers = ("start_offset", "end_offset", "quotation", "source_start", "source_end")
    speech = pa.struct([*((name, pa.int32()) for name in speech_numbers), ("quote_style", pa.string())])
    sentence = pa.struct(
        [(name, pa.int32()) for name in ("row_index", "paragraph", "section")]
        + [("section_title", pa.string()), ("is_heading", pa.bool_()), ("text", pa.string())]
        + [("start_offset", pa.int32()), ("end_offset", pa.int32())]
        + [("quote_state", pa.string()), ("speech", pa.list_(speech))]
    )
    arguments = zip(documents.to_pylist(), layouts.to_pylist(), keep_rows_whole.to_pylist(), strict=True)
    results = (
        split_document([Row(**row) for row in rows or [] if row["text"] is not None], layout, bool(keep))
        for rows, layout, keep in arguments
    )
    return pa.array(results, pa.list_(sentence), size=len(documents))


STEPS = ("markup", "paragraphs", "quotes", "speech", "sentences", "splitting", "udfs")
CODE = tuple(Path(__file__).with_name(f"{step}.py") for step in STEPS)
FUNCTIONS = [Function("prag_split", (ROWS, "varchar", "boolean"), SENTENCES, _split, made_by=CODE)]
