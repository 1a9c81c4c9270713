import pytest
from hypothesis import given
from hypothesis import strategies as st
from prag.classifiers.coherence import label_rules, obeys
from prag.flywheel.settling import ANY_LABEL, CLAUDE, MODEL, PERSON, RUNNER_UP, Opinion, settle

SETS = {
    "form": ["decl", "q", "imp"],
    "act": ["ask", "assert", "narrate", "request"],
    "indirect": ["0", "1"],
    "voice": ["character", "narrator", "none"],
    "hedge": ["0", "1"],
}
ANY = [Opinion(ANY_LABEL, field, label) for field, labels in SETS.items() for label in labels]
QUESTION = {"form": "q", "act": "ask", "indirect": "0", "voice": "character", "hedge": "0"}
NARRATION = QUESTION | {"form": "decl", "act": "narrate", "voice": "narrator"}
PARTIAL_ROWS = st.fixed_dictionaries({}, optional={field: st.sampled_from(labels) for field, labels in SETS.items()})


def said(precedence, labels):
    return [Opinion(precedence, *pair) for pair in labels.items()]


@pytest.mark.parametrize(
    ("model", "claude", "person", "changes"),
    [
        (QUESTION, {"hedge": "1"}, {}, {"hedge": "1"}),
        (QUESTION, {"hedge": "1"}, {"hedge": "0"}, {}),
        (QUESTION, {}, {"act": "request"}, {"act": "request", "indirect": "1"}),
        (QUESTION, QUESTION | {"act": "request"}, {}, {"act": "request", "indirect": "1"}),
        (NARRATION, {}, {"voice": "character"}, {"voice": "character", "act": "request"}),
    ],
)
def test_precedence_and_the_least_repair(model, claude, person, changes):
    opinions = said(MODEL, model) + said(RUNNER_UP, {"act": "request"}) + said(CLAUDE, claude) + said(PERSON, person)
    assert settle(opinions + ANY, {"genre": "story"}) == model | changes


@given(PARTIAL_ROWS, st.sampled_from([Opinion(PERSON, *opinion[1:]) for opinion in ANY if opinion.label != "none"]))
def test_any_mix_is_coherent_and_a_person_is_never_overruled(claude, correction):
    row = settle([*said(MODEL, NARRATION), *said(CLAUDE, claude), correction, *ANY], {"genre": "story"})
    assert obeys(row | {"genre": "story"}, label_rules())
    assert row[correction.field] == correction.label
