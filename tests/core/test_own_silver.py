import csv
import shutil

import pytest
from prag.database import connect, run_dbt
from prag.errors import PragError
from prag.licences import require_licence
from prag.loading.silver import checked_fields, read_gum
from prag.loading.udfs import prepare
from prag.paths import PROJECT, copy_project

HEADER = "source\tgenre\tdoc_id\tposition\ttext\tform\tact\tvoice\n"
ROWS = """\
mine\tchat\ta\t1\tIs it open?\tq\tASK\tnone
mine\tchat\ta\t1\tIs it shut?\tq\task\tnone
mine\tchat\ta\t2\tShut it!\timp\tshout\tnone
mine\ttale\tb\t1\tThe door shut.\tdecl\tassert\tnone
mine\tchat\ta\tlast\tBye.\tintj\tgreet\tnone
mine\tchat\ta\t3\t\tintj\tgreet\tnone
"""
INTENTS = {"billing": "the invoice", "delivery": "my parcel", "account": "my password"}
OPENINGS = ["Where is", "I have lost", "Please resend", "Something is wrong with", "I never got", "Can you check"]
GUM = "# sent_id = GUM_a-{0}\n# s_type = {1}\n# text = {2}\n1\t{2}\t_\tX\t_\t_\t0\troot\t_\t_\n\n"


@pytest.fixture(scope="module")
def own(sample_database, tmp_path_factory):
    """A project with a field and two sources of the user's own, and little written silver so that it is quick."""
    folder = tmp_path_factory.mktemp("own silver")
    project = copy_project(folder / "project")
    seeds = project / "seeds/silver"
    with (seeds / "fields.csv").open("a") as fields, (seeds / "licences.csv").open("a") as licences:
        fields.write("intent,What the customer wants\nunused,Has no examples\n")
        licences.write("mine,local,own data,\nintents,local,own data,\n")
    written = (PROJECT / "seeds/silver/written_silver.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    (seeds / "written_silver.csv").write_text("".join(written[::40]), encoding="utf-8")
    (folder / "mine.tsv").write_text(HEADER + ROWS)
    with (folder / "intents.csv").open("w", newline="") as file:
        # Each opening comes thrice per intent: once, and holding it out would make it point to the other intents.
        rows = [
            (f"{opening} {thing}{ending}", intent)
            for intent, thing in INTENTS.items()
            for opening in OPENINGS
            for ending in (".", " again.", " today.")
        ]
        csv.writer(file).writerows(
            [("Text", "Intent"), *rows, ("Do you sell ladders?", "once only"), ("Bill me.", "BILLING")]
        )
    (folder / "gum.conllu").write_text(GUM.format(1, "intj", "Yes") + GUM.format(2, "ger", "Singing"))
    variables = {"silver": [str(folder / "mine.tsv"), str(folder / "intents.csv")], "gum": str(folder / "gum.conllu")}
    path = shutil.copy(sample_database, folder / "prag.duckdb")
    assert "mine.tsv: 5 rows refused, first row 3" in run_dbt(
        "run", variables=variables, database=path, project=project
    )
    with connect(path) as connection:
        yield connection


def test_gates_refuse_rows_and_say_why(own):
    assert own.sql("select row_number, gate from silver_rejects order by all").fetchall() == [
        (3, "one row a sentence"),
        (4, "closed set"),
        (5, "voice fits genre"),
        (6, "complete row"),
        (7, "complete row"),
    ]
    assert own.sql("select text, act from silver where source = 'mine'").fetchall() == [("Is it open?", "ask")]


def test_a_field_of_the_users_own_is_learned_explained_and_scored(own):
    query = "select sentence_id, intent, unused from labels where text = 'Could you resend the invoice?'"
    ((sentence_id, intent, unused),) = own.sql(query).fetchall()
    assert (intent, unused) == ("billing", None)
    assert own.sql("select labels['intent'] from silver where text = 'Bill me.'").fetchall() == [("billing",)]
    traces = dict(
        own.execute(
            "select model, explanation from traces where field = 'intent' and sentence_id = ?", [sentence_id]
        ).fetchall()
    )
    assert len(traces) == 4
    assert "invoice" in traces["perceptron"]
    assert "the invoice" in traces["knn"]
    scores = (
        "select accuracy from evaluation where field = 'intent' and model = 'perceptron' and test = 'cross_validation'"
    )
    assert own.sql(scores).fetchall()[0][0] > 0.6


def test_gum_is_scored_and_never_learned(own):
    assert own.sql("select distinct field, count_sentences from evaluation where test = 'gum'").fetchall() == [
        ("form", 2)
    ]
    assert own.sql("from training_examples where example.source = 'gum'").fetchall() == []


def test_gum_needs_sentence_types():
    with pytest.raises(PragError, match="not GUM"):
        read_gum([str(PROJECT / "treebanks/stories-dev.conllu")])


@pytest.mark.parametrize(("source", "fault"), [("GUM", "level `measure`"), ("scraped", "`scraped,local,own data,`")])
def test_an_unlicensed_source_stops_the_run(database, tmp_path, source, fault):
    (tmp_path / "more.tsv").write_text(HEADER + ROWS.replace("mine", source))
    with connect() as connection:
        with pytest.raises(PragError, match=f"more.tsv, row 2: .*{fault}"):
            prepare(connection, [], {"silver": str(tmp_path / "more.tsv")})
        assert connection.sql("from raw.silver_rows").fetchall() == []


def test_a_measure_source_passes_only_for_measuring(database, tmp_path):
    (tmp_path / "more.tsv").write_text(HEADER + ROWS.replace("mine", "swda"))
    with connect() as connection:
        prepare(connection, [], {"silver": str(tmp_path / "more.tsv"), "measure_only": True})
        assert len(connection.sql("from raw.silver_rows").fetchall()) == 6


def test_own_data_never_ships():
    require_licence({"written": "here", "tatoeba": "there"}, "ship")
    with pytest.raises(PragError, match="distributed"):
        require_licence({"user": "here"}, "ship")


@pytest.mark.parametrize("field", ["My Field", 'x" from y', "text", "act", "act_confidence", None])
def test_a_field_needs_a_plain_name_of_its_own(field):
    with pytest.raises(PragError, match=r"fields\.csv, row 3"):
        checked_fields(["act", field])
