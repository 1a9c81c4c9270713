"""Properties of the walk, on random documents."""

from itertools import count

import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st
from prag.speakers.reading import read_documents
from prag.speakers.records import MENTION, QUOTATION, REFERENT, Animacy, Form, Gender, Placement, Role


def names(codes):
    return st.sampled_from([code.name.lower() if code else None for code in codes])


@st.composite
def documents(draw, start):
    """Two sections, each with referents of its own. Ids count from `start`."""
    ids, mentions, quotations, referents = count(start), [], [], []
    for section in (start, start + 1):
        cast = [
            {
                "referent_id": next(ids),
                "section": section,
                "gender": draw(names(Gender)),
                "animacy": draw(names(Animacy)),
            }
            | {"is_name": draw(st.booleans()), "is_plural": draw(st.booleans())}
            for _ in range(3)
        ]
        referents += cast
        for turn in range(draw(st.integers(0, 5))):
            place = {"section_number": section, "sentence_number": next(ids)}
            quotation = next(ids) if draw(st.booleans()) else None
            for _ in range(draw(st.integers(0, 4))):
                mention = place | {"mention_id": next(ids), "role": draw(names(Role)), "quotation_id": quotation}
                if draw(st.booleans()):
                    form = draw(names([Form.PERSONAL, Form.POSSESSIVE, Form.REFLEXIVE]))
                    gender = draw(st.sampled_from(["male", "female", "neuter", None]))
                    mention |= {"person": 3, "form": form, "gender": gender, "is_plural": gender is None}
                else:
                    form = draw(names([Form.NAME, Form.DEFINITE, Form.INDEFINITE]))
                    mention |= {"person": 0, "form": form, "referent_id": draw(st.sampled_from(cast))["referent_id"]}
                mentions.append(mention)
            if quotation:
                is_first = not quotations or quotations[-1]["section_number"] != section
                gap = None if is_first else turn % 3
                subjects = [
                    m["mention_id"] for m in mentions if m["section_number"] == section and not m["quotation_id"]
                ]
                frame = {"subject_id": subjects[-1], "placement": draw(names(Placement))} if subjects else {}
                gaps = {"paragraphs_since": gap, "sentences_since": gap}
                quotations.append(place | frame | gaps | {"quotation_id": quotation})
    return mentions, quotations, referents


def read(*batch):
    def column(record, lists):
        types = {int: pa.int64(), bool: pa.bool_()}
        fields = [(name, pa.int64() if isinstance(k, str) else types.get(k, pa.string())) for name, k in record.items()]
        return pa.array([rows or None for rows in lists], pa.list_(pa.struct(fields)))

    return read_documents(*map(column, (MENTION, QUOTATION, REFERENT), zip(*batch, strict=True))).to_pylist()


@given(documents(1), documents(1000))
def test_a_document_reads_the_same_alone_in_a_batch_and_in_any_row_order(first, second):
    (alone,) = read(first)
    _, batched = read(second, [rows[::-1] for rows in first])
    assert {name: rows[::-1] for name, rows in batched.items()} == alone


@given(documents(1))
def test_nothing_crosses_a_section(document):
    mentions, quotations, referents = document
    sections = {referent["referent_id"]: referent["section"] for referent in referents}
    (reading,) = read(document)
    for rows, results, fields in [
        (mentions, reading["mentions"], ("referent_id", "partner_id")),
        (quotations, reading["quotations"], ("speaker_id", "addressee_id")),
    ]:
        for row, result in zip(rows, results, strict=True):
            assert {sections[result[field]] for field in fields if result[field]} <= {row["section_number"]}


@given(documents(1))
def test_he_and_she_agree_with_their_referents(document):
    mentions, _, referents = document
    known = {referent["referent_id"]: referent for referent in referents}
    for mention, result in zip(mentions, read(document)[0]["mentions"], strict=True):
        if mention.get("gender") in ("male", "female") and result["rule"] in ("salience", "reflexive"):
            referent = known[result["referent_id"]]
            assert referent["gender"] in (None, mention["gender"])
            assert not referent["is_plural"]
