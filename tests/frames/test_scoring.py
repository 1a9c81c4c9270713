import pytest
from hypothesis import given
from hypothesis import strategies as st
from prag.errors import PragError
from prag.frames.questions import read_parsed
from prag.frames.reading import read_document
from prag.frames.scoring.fairytales import read_fairytales, token_f1
from prag.frames.scoring.propositions import read_propositions
from prag.frames.scoring.stories import read_stories

PROPOSITIONS = """\
# text = The cheese was stolen by the fox.
1 The the DET _ _ 2 det _ _ _ _
2 cheese cheese NOUN _ _ 4 nsubj:pass _ _ _ ARG1
3 was be AUX _ _ 4 aux:pass _ _ _ _
4 stolen steal VERB _ _ 0 root _ _ steal.01 V
5 by by ADP _ _ 7 case _ _ _ _
6 the the DET _ _ 7 det _ _ _ _
7 fox fox NOUN _ _ 4 obl _ _ _ ARG0
8 . . PUNCT _ _ 4 punct _ _ _ _
"""


def test_the_development_stories_meet_the_targets_and_the_baseline_does_not(framed, dev_stories):
    scores = {score.measure.partition(":")[0]: score for score in dev_stories.scores(framed)}
    assert scores["frames, by slot"].prag >= 80 > scores["frames, by slot"].baseline
    assert scores["links"].prag >= 60 > scores["links"].baseline


def test_propositions_are_aligned_with_the_frames(framed, tmp_path):
    comment, *words = PROPOSITIONS.splitlines()
    path = tmp_path / "roles.conllu"
    path.write_text("\n".join([comment, *(word.replace(" ", "\t") for word in words)]))
    gold = read_propositions(path)
    assert gold.arguments == {(3, 1, "ARG1"), (3, 6, "ARG0")}
    assert gold.found(read_document(framed, "passive")) == {(3, 1, "patient"), (3, 6, "agent")}


def test_the_wrong_file_is_named(tmp_path):
    path = tmp_path / "notes.conllu"
    for content in ("# text = Hi\n1\tHi\thi\tINTJ\t_\t_\t0\troot\t_\t_\n", "1\tshort row\n", ""):
        path.write_text(content)
        with pytest.raises(PragError, match=r"notes\.conllu"):
            read_propositions(path)
    with pytest.raises(PragError, match=r"sentences\.tsv: cannot be read"):
        read_stories(tmp_path)
    with pytest.raises(PragError, match=r"sections\.tsv\.gz: cannot be read"):
        read_fairytales(tmp_path, "val")


def test_token_f1_ignores_case_articles_and_punctuation():
    assert token_f1("The fox, hungry!", ["nothing", "a hungry Fox"]) == 100
    assert token_f1("fox ran", ["fox"]) == pytest.approx(200 / 3)


@given(st.text(), st.text())
def test_token_f1_is_symmetric_and_bounded(first, second):
    assert 0 <= token_f1(first, [second]) == token_f1(second, [first]) <= 100


LEMMAS = st.sampled_from("who what when why how after before do be happen make to by fox sing ?".split())
TAGS = st.sampled_from("PRON AUX VERB NOUN ADV ADP PUNCT".split())


@given(st.lists(st.tuples(LEMMAS, TAGS, st.sampled_from(["det", "root", "xcomp", "aux:pass"])), max_size=6))
def test_any_words_are_read_as_a_question_about_them_or_refused(words):
    shared = {"head": 0, "start_offset": 0, "end_offset": 1}
    question = read_parsed([{"lemma": lemma, "upos": upos, "deprel": deprel} | shared for lemma, upos, deprel in words])
    assert question is None or 0 < len(question.terms) < len(words)
