import sys

import pytest
from prag import cli
from prag.frames.answers import answers, read_weights
from prag.frames.fitting import fit_weights
from prag.frames.matching import Document
from prag.frames.questions import read_question
from prag.frames.reading import read_document


@pytest.fixture(scope="module")
def ask(framed):
    document, weights = Document(read_document(framed, "fable")), read_weights(framed)
    return lambda text: answers(document, read_question(text), weights)


@pytest.mark.parametrize(
    ("question", "text", "positions"),
    [
        ("Who dropped the cheese?", "The crow", [3]),
        ("who praised the crow", "The fox", [2]),
        ("What happened to the cheese?", "The crow dropped the cheese", [3]),
        ("Whom did the fox praise?", "the crow", [2]),
        ("What did the crow drop?", "the cheese", [3]),
        ("What was dropped?", "the cheese", [3]),
        ("Who did the fox give a bone to?", "the badger", [5]),
        ("What did the badger say?", "The meal was excellent", [6]),
        ("Who was sad?", "The owl", [8]),
        ("Who did not eat the bone?", "The owl", [7]),
        ("Where did the crow sit?", "in a tall tree", [1]),
        ("Where did the fox carry the cheese?", "to his den", [4]),
        ("Why did the fox praise the crow?", "because he wanted the cheese", [2]),
        ("What happened after the crow dropped the cheese?", "the fox carried the cheese to his den", [3, 4]),
        ("What happened before the fox carried the cheese?", "The crow dropped the cheese", [3, 4]),
        ("What did the fox do after the crow sat in the tree?", "The fox praised the crow", [1, 2]),
        ("What did the crow do?", "A crow sat in a tall tree", [1]),
    ],
)
def test_a_stated_answer_comes_with_its_sentences(ask, question, text, positions):
    answer = ask(question)[0]
    assert answer.text.startswith(text)
    assert [sentence.position for sentence in answer.sentences] == positions
    assert not answer.is_guess


@pytest.mark.parametrize(
    "question",
    [
        "Who killed the dragon?",
        "Who dropped the bone?",
        "Who ate the bone?",
        "Who praised the fox?",
        "What did the owl drop?",
        "Where did the crow drop the cheese?",
        "Why did the king marry the miller?",
        "Why did the fox sing?",
        "Why did the crow praise the fox?",
        "What happened after the ship sank?",
    ],
)
def test_nothing_matches(ask, question):
    assert ask(question) == []


def test_an_unstated_cause_is_marked_as_a_guess(ask):
    (answer,) = ask("Why was the owl sad?")
    assert answer.is_guess
    assert 8 in [sentence.position for sentence in answer.sentences]


def test_fitting_recovers_a_planted_preference():
    questions = [[({"good": 1, "noise": n % 2}, 1.0), ({"bad": 1, "noise": 1 - n % 2}, 0.0)] for n in range(20)]
    weights = fit_weights(questions)
    assert weights["good"] > 1 > abs(weights.get("noise", 0))
    assert weights["bad"] < -1


@pytest.fixture
def command(frames_database, monkeypatch, capsys):
    def run(*arguments, database=frames_database):
        monkeypatch.setenv("PRAG_DATABASE", str(database))
        monkeypatch.setattr(sys, "argv", ["prag", "ask", *arguments])
        cli.main()
        return capsys.readouterr().out

    return run


def test_the_command_shows_the_sentence_or_says_that_nothing_matches(command):
    assert command("Who dropped the cheese?", "--doc", "fable").splitlines() == [
        "The crow",
        "  by agent of 'drop'",
        "  [3] The crow dropped the cheese.",
    ]
    assert command("Who killed the dragon?", "--doc", "fable") == "Nothing in fable matches that question.\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Who sang?"], "name a document with --doc"),
        (["Who sang?", "--doc", "it's absent"], "there is no document"),
        (["Sing a song.", "--doc", "fable"], "cannot read"),
        (["What happened next?", "--doc", "fable"], "name the event"),
        (["", "--doc", "fable"], "cannot read"),
    ],
)
def test_the_command_names_the_fault(command, arguments, message):
    with pytest.raises(SystemExit, match=message):
        command(*arguments)


def test_the_command_makes_no_database(command, tmp_path):
    with pytest.raises(SystemExit, match="run `dbt run` first"):
        command("Who sang?", database=tmp_path / "absent.duckdb")
    assert not list(tmp_path.iterdir())
