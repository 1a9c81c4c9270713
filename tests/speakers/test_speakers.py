"""Each case of `cases.txt` is one document, and all are read in one run of the real models."""

import re
import shutil
from pathlib import Path

import pytest
from prag.database import connect, run_dbt
from prag.paths import PROJECT
from prag.speakers.scoring import attributions, labelled_pronouns, score_attributions, score_pronouns, score_spans

STORIES = PROJECT / "tests/frames/stories/dev"
EXPECTATION = re.compile(r"\[(.*?)\]")
LINES = Path(__file__).with_name("cases.txt").read_text(encoding="utf-8").splitlines()
CASES = dict(line.replace("¶", "\n\n").split(": ", 1) for line in LINES if line and not line.startswith("#"))
CHAT = """doc_id,speaker,text
chat,Ada,I lost my key. Can you send one?
chat,Ada,"My landlord said, ""I cannot help."" He is away."
chat,Support,I will post it to you.
"""
MODELS = ["+characters", "+pronoun_referents", "+sentence_speakers", "+unmatched_corrections"]


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("texts")
    for name, case in CASES.items():
        (folder / f"{name}.txt").write_text(EXPECTATION.sub("", case), encoding="utf-8")
    for story in STORIES.glob("*.txt"):
        shutil.copy(story, folder)
    (folder / "chat.csv").write_text(CHAT)
    return folder


@pytest.fixture(scope="module")
def built(texts, tmp_path_factory):
    path = tmp_path_factory.mktemp("speakers") / "speakers.duckdb"
    run_dbt("run", "--select", *MODELS, variables={"texts": str(texts)}, database=path)
    return path


@pytest.fixture(scope="module")
def query(built):
    with connect(built) as connection:
        yield lambda sql, *values: connection.execute(sql, values).fetchall()


@pytest.mark.parametrize("name", CASES)
def test_case(name, query):
    pronouns = query(
        """select sentences.start_offset + tokens.end_offset, concat_ws('+', referent, partner)
        from pronoun_referents
        inner join tokens using (sentence_id, position)
        inner join sentences using (sentence_id)
        where doc_id = ?""",
        name,
    )
    quotations = query("select end_offset + 1, concat(speaker, '>', addressee) from quotations where doc_id = ?", name)
    found = dict(pronouns + quotations)

    def as_found(expected):
        answer = found.get(len(EXPECTATION.sub("", expected.string[: expected.start()])), "(nothing here)")
        return f"[{answer if '>' in expected[1] else answer.partition('>')[0]}]"

    assert EXPECTATION.search(CASES[name])
    assert EXPECTATION.sub(as_found, CASES[name]) == CASES[name]


def test_each_answer_names_its_rule(query):
    assert query(
        "select speaker_rule, addressee_rule from quotations where doc_id = 'vocative' order by quotation"
    ) == [
        ("frame", "vocative"),
        ("turn_taking", "turn_taking"),
    ]
    assert query(
        """select list(rule order by sentences.position, pronoun_referents.position) from pronoun_referents
        inner join sentences using (sentence_id) where doc_id = 'dummy'"""
    ) == [(["dummy", "dummy", "salience", "salience"],)]


def test_the_speaker_column_decides_in_a_chat(query):
    joined = "inner join sentences using (sentence_id) where doc_id = 'chat' order by sentences.position"
    assert query(f"select turns.speaker, addressee from sentence_speakers as turns {joined}") == [
        *[("Ada", "Support")] * 4,
        ("Support", "Ada"),
    ]
    referents = query(f"select referent from pronoun_referents {joined}, pronoun_referents.position")
    assert " ".join(name for (name,) in referents) == "ada ada support ada landlord landlord support key ada"
    assert query("select name from characters where doc_id = 'chat' order by 1") == [
        ("Ada",),
        ("Support",),
        ("landlord",),
    ]


def test_narration_has_no_speaker(query):
    assert query(
        """select turns.speaker from sentences left join sentence_speakers as turns using (sentence_id)
        where doc_id = 'action' order by position"""
    ) == [(None,), (None,), ("Martha",)]


def test_names_are_merged_but_a_wife_is_not_her_husband(query):
    assert query("select name, list_sort(aliases), gender from characters where doc_id = 'names' order by 1") == [
        ("Margaret", ["Margaret", "Margaret Hale", "Meg", "Miss Hale"], "female"),
        ("Mr. Hale", ["Hale", "Mr. Hale"], "male"),
        ("Mrs. Hale", ["Mrs. Hale"], "female"),
    ]


def test_the_narrator_is_a_character_with_a_name(query):
    assert query("select name, aliases from characters where doc_id = 'named_narrator' and is_narrator") == [
        ("narrator", ["Robert"])
    ]


def test_tales_have_their_own_characters_and_chapters_share_them(query):
    count = "select count(*) from characters where doc_id = ? and name = 'Hans'"
    assert (query(count, "tales"), query(count, "chapters")) == ([(2,)], [(1,)])


def test_pronouns_of_the_tuning_stories(built):
    with connect(built) as connection:
        score = score_pronouns(list(labelled_pronouns(connection, STORIES)))["all pronouns"]
    assert score.total == 330
    assert score.naive / score.total < 0.75 <= score.right / score.total


def test_the_scorers_count_a_wrong_answer_and_a_missed_quotation(built, texts, tmp_path):
    text = (texts / "turns.txt").read_text()
    labels = {"Good morning,": "Pete", "It is noon,": "Pete", "said Martha": "Martha", "In the barn.": "Martha"}
    spans = [(text.index(words), text.index(words) + len(words)) for words in labels]
    quotes = [f'"[{list(span)}]",{name},Explicit,[]' for span, name in zip(spans, labels.values(), strict=True)]
    (tmp_path / "novel_text.txt").write_text(text)
    (tmp_path / "quotation_info.csv").write_text("\n".join(["quoteByteSpans,speaker,quoteType,addressees", *quotes]))
    (tmp_path / "character_info.csv").write_text("Main Name,Aliases\nPete,['Peter']\nMartha,[]\n")
    with connect(built) as connection:
        speakers = score_attributions(list(attributions(connection, "turns", tmp_path)))["explicit"]
        words, _ = score_spans(connection, [("turns", text, spans)])
    assert (speakers.right, speakers.total) == (2, 4)
    assert (words.found, words.expected, words.both) == (12, 10, 8)


CORRECTIONS = [
    ("turns", "speaker", "where is THE ladder", "Martha"),
    ("action", "Addressee", "It is cold", "The Vicar"),
    ("names", "alias", "Miss Hale", "Miss Hale"),
    ("names", "alias", "mr hale", "Richard Hale"),
    (None, "alias", "miller", "Old Tom"),
    ("turns", "speaker", "Nobody says this", "Martha"),
    ("missing", "alias", "Hans", "John"),
    ("names", "alias", "Zed", "John"),
    ("turns", "speakr", "In the barn", "Martha"),
]


def test_corrections_are_applied_or_reported(built, query, tmp_path):
    query("checkpoint")
    database = Path(shutil.copy(built, tmp_path))
    # The seed's file is unchanged, so the next run keeps these rows; its new content hash rebuilds the models.
    with connect(database) as connection:
        connection.executemany("insert into character_corrections values (?, ?, ?, ?)", CORRECTIONS)
        connection.execute("update cache.builds set content = 'edited' where relation = 'character_corrections'")
    output = run_dbt("run", "--select", *MODELS, database=database)

    with connect(database) as connection:

        def rows(sql):
            return connection.execute(sql).fetchall()

        assert rows("select speaker, speaker_rule from quotations where doc_id = 'turns' order by quotation")[2:] == [
            ("Martha", "correction"),
            ("Peter", "turn_taking"),
        ]
        assert rows("select addressee from quotations where doc_id = 'action'") == [("The Vicar",)]
        assert rows("select speaker from quotations where doc_id = 'before'") == [("Old Tom",)]
        assert rows("select name, list_sort(aliases) from characters where doc_id = 'names' order by 1") == [
            ("Margaret", ["Margaret", "Margaret Hale", "Meg"]),
            ("Miss Hale", ["Miss Hale"]),
            ("Mrs. Hale", ["Mrs. Hale"]),
            ("Richard Hale", ["Hale", "Mr. Hale"]),
        ]
        unmatched = rows("select text, reason from unmatched_corrections order by 1")
    assert unmatched == [
        ("Hans", "no document has this doc_id"),
        ("In the barn", "kind is not alias, speaker or addressee"),
        ("Nobody says this", "no quotation begins with this text"),
        ("Zed", "no name or noun is written so"),
    ]
    assert output.count("was not applied") == 4
    assert query("select * from unmatched_corrections") == []
