import pytest
from claude.commands import route, rows, value


def bought(purpose):
    return {key for (key,) in rows("select context_key from claude_purchases where purpose = ?", purpose)}


def test_a_share_buys_the_head_of_the_queue_once(server):
    count = value("select count(*) // 10 from sentences")
    head = rows("select context_key from review_queue order by priority desc, context_key limit ?", count)
    route("--share", 0.1, "--audit", 0)
    route("--share", 0.1, "--audit", 0)
    assert bought("queue") == {key for (key,) in head}
    assert len(server.asked()) == count


def test_a_rerun_with_an_audit_buys_nothing_more(server):
    route("--share", 0.3, "--audit", 30)
    count = len(server.asked())
    route("--share", 0.3, "--audit", 30)
    assert len(server.asked()) == count == 30 + value("select count(*) * 3 // 10 from sentences")


def test_a_target_buys_just_enough(server):
    def expected_accuracy(keys):
        return value(
            "select 1 - avg(if(list_contains(?::text[], context_key), 0, doubts['act'])) from sentence_doubts", keys
        )

    target = expected_accuracy([]) + 0.03
    route("--target-accuracy", target, "--audit", 0)
    keys = [key for (key,) in rows("select context_key from review_queue order by priority desc, context_key")]
    count = len(server.asked())
    assert expected_accuracy(keys[: count - 1]) < target <= expected_accuracy(keys[:count])


def test_a_repeat_in_the_same_context_is_paid_for_once(server):
    count = value("select count(*) from review_queue")
    rows(
        "insert into corpus_sentences select * replace (doc_id || '2' as doc_id, sentence_id || '2' as sentence_id) "
        "from corpus_sentences where origin = 'input'; insert into sentence_doubts "
        "select * replace (doc_id || '2' as doc_id, sentence_id || '2' as sentence_id) from sentence_doubts"
    )
    route("--audit", 0)
    assert len(server.asked()) == count == value("select count(*) / 2 from review_queue")


def test_the_audit_is_seeded_and_holds_sentences_that_the_models_agree_on(server):
    route("--sentences", 0, "--audit", 20)
    route("--sentences", 0, "--audit", 25)
    assert len(server.asked()) == len(bought("audit")) == 25
    agreed = rows("select context_key from sentence_doubts where not list_contains(disputed_fields, 'act')")
    assert len(bought("audit") & {key for (key,) in agreed}) >= 5


def test_the_audit_recovers_a_planted_accuracy(server):
    route("--sentences", 0, "--audit", 20)
    rows(
        "update sentence_doubts set priority = 0; insert into answers (context_key, field, label, precedence) "
        "select context_key, 'act', if(row_number() over () <= 15, labels['act'], 'wrong'), 2 "
        "from sentence_doubts semi join claude_purchases using (context_key)"
    )
    [estimate] = rows("select accuracy, accuracy_low, accuracy_high from audit where scope = 'not sent'")
    assert estimate == pytest.approx((0.75, 0.531, 0.888), abs=0.001)  # Wilson's interval for 15 of 20


def test_the_queue_finds_errors_better_than_chance(sample):
    scope = "where test = 'written silver' and field = 'act'"
    curve = f"select accuracy, accuracy_by_margin, accuracy_at_random from routing_curve {scope} order by share_routed"
    points = sample.execute(curve).fetchall()
    assert points[0] == pytest.approx([points[0][0]] * 3)
    assert points[100] == (1, 1, 1)
    assert min(points[20][:2]) > points[20][2] + 0.04
    for share, precision, recall in sample.execute(
        f"select share_flagged, precision, recall from trigger_scores {scope}"
    ).fetchall():
        assert recall > share
        assert precision * share == pytest.approx(recall * (1 - points[0][0]))
