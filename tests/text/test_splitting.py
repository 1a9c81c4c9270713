import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prag.text.sentences import MAX_SENTENCE_LENGTH
from prag.text.splitting import Row, split_document

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE.parent / "cases/text.jsonl").read_text(encoding="utf-8").splitlines()]
MARKED = [line for line in (HERE / "splitting.txt").read_text(encoding="utf-8").splitlines() if line[:1] not in "#"]


def texts(sentences):
    return [sentence["text"] for sentence in sentences]


def marked(sentence):
    text = sentence["text"]
    for span in reversed(sentence["speech"]):
        start, end = span["start_offset"], span["end_offset"]
        text = f"{text[:start]}⟦{text[start:end]}⟧{text[end:]}"
    return text


def quotations(sentences):
    return [[span["quotation"] for span in sentence["speech"]] for sentence in sentences]


@pytest.mark.parametrize("layout", ["table", "txt"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_cases(case, layout):
    sentences = split_document([Row(case["text"])], layout)
    assert texts(sentences) == texts(case["sentences"])
    for sentence, expected in zip(sentences, case["sentences"], strict=True):
        if "voice" in expected:
            assert bool(sentence["speech"]) == (expected["voice"] == "character")


@pytest.mark.parametrize("case", MARKED)
def test_sentences_and_speech(case):
    text = re.sub("[⟦⟧]", "", case).replace("|", " ").replace("¶", "\n\n").replace("↵", "\n")
    expected = [sentence.replace("↵", " ").strip() for sentence in re.split("[|¶]", case)]
    assert [marked(sentence) for sentence in split_document([Row(text)])] == expected


@pytest.mark.parametrize(
    ("marks", "style"),
    [('""', "straight double"), ("“”", "curly double"), ("''", "straight single"), ("‘’", "curly single")],
)
def test_quote_states_in_each_style(marks, style):
    text = "<Come in. Sit down.\n\n<Eat.> He ate. <Why,> said Al, <not?> <Because.>"
    sentences = split_document([Row(text.translate(str.maketrans("<>", marks)))], "txt")
    assert [s["quote_state"] for s in sentences] == ["whole", "continued", "continued", "none", "framed", "whole"]
    assert quotations(sentences) == [[1], [1], [1], [], [2, 3], [4]]
    assert {span["quote_style"] for sentence in sentences for span in sentence["speech"]} == {style}


def test_a_quotation_runs_across_rows_but_not_across_speakers():
    lines = ['"Wait here.', "It is dark.", 'I will be back."']
    assert quotations(split_document([Row(line) for line in lines])) == [[1], [1], [1]]
    turns = [Row(line, speaker=speaker) for line, speaker in zip(lines, "aba", strict=True)]
    assert quotations(split_document(turns)) == [[1], [], [2]]


def test_an_excerpt_may_begin_and_end_in_mid_quotation():
    rows = [Row(text, "1") for text in ("It is far.", "We must hurry.”", "He nodded.", "“Yes.", "We must.")]
    states = [sentence["quote_state"] for sentence in split_document(rows, keep_rows_whole=True)]
    assert states == ["continued", "continued", "none", "whole", "continued"]


def test_rows_with_one_paragraph_value_and_speaker_share_a_paragraph():
    rows = [Row("A b.", "1", "x"), Row("C d.", "1", "x"), Row("E f.", "1", "y"), Row("G h."), Row("I j.")]
    assert [sentence["paragraph"] for sentence in split_document(rows)] == [1, 1, 2, 3, 4]


@pytest.mark.parametrize("unit", ["The fox ran home. ", "and on, ", "x", '"Go," said Al. '])
def test_a_paragraph_of_a_million_characters(unit):
    text = unit * (1_000_000 // len(unit) + 1)
    sentences = texts(split_document([Row(text)], "txt"))
    assert max(map(len, sentences)) <= MAX_SENTENCE_LENGTH
    assert "".join(sentences).replace(" ", "") == text.replace(" ", "")
    if unit != "x":
        assert {sentence[-1] for sentence in sentences} == {unit[-2]}


PIECES = [
    *"\"'“”‘’.!?,:;-—_*()#>|`\n\r\t \xa0…é😀",
    "\n\n",
    ". ",
    "\r\n",
    "said ",
    "Tom ",
    "go",
    "Mr. ",
    "I ",
    "27",
    "- ",
]
prose = st.lists(st.sampled_from([*PIECES, "CHAPTER I", "Hi,\n", "'em "]) | st.text(max_size=2), max_size=40).map(
    "".join
)
rows = st.lists(st.builds(Row, prose, st.sampled_from([None, "1"]), st.sampled_from([None, "a"])), max_size=4)


def check_offsets(sentences, rows):
    for sentence in sentences:
        original = rows[sentence["row_index"] - 1].text
        assert sentence["text"] == " ".join(original[sentence["start_offset"] : sentence["end_offset"]].split()) != ""
        assert (sentence["quote_state"] == "none") == (not sentence["speech"])
        for span in sentence["speech"]:
            spoken = sentence["text"][span["start_offset"] : span["end_offset"]]
            assert spoken == " ".join(original[span["source_start"] : span["source_end"]].split()) != ""


@settings(max_examples=400)
@given(rows, st.booleans())
def test_offsets_map_back_and_no_character_of_a_table_is_lost(rows, keep_rows_whole):
    sentences = split_document(rows, keep_rows_whole=keep_rows_whole)
    check_offsets(sentences, rows)
    assert "".join(texts(sentences)).replace(" ", "") == "".join("".join(row.text for row in rows).split())
    if keep_rows_whole:
        assert len(sentences) == sum(bool(row.text.strip()) for row in rows)


@settings(max_examples=300)
@given(prose)
def test_offsets_map_back_and_no_letter_of_a_text_file_is_lost(text):
    sentences = split_document([Row(text)], "txt")
    check_offsets(sentences, [Row(text)])
    assert list(filter(str.isalnum, "".join(texts(sentences)))) == list(filter(str.isalnum, text))


@settings(max_examples=200)
@given(prose.map(lambda text: text.replace(">", "").replace("```", "")))
def test_offsets_map_back_in_markdown(text):
    check_offsets(split_document([Row(text)], "md"), [Row(text)])
