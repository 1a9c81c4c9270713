from prag.text.reading import read_texts
from prag.text.scoring import litbank_documents, pdnc_documents, score_quotations, score_silver
from prag.text.splitting import Row, split_document


def test_the_quotation_score_counts_words():
    text = '"Come in," said Al.'
    assert score_quotations([("right", text, [(1, 9)])]).f1 == 100
    assert score_quotations([("wrong", text, [(11, 19)])]).f1 == 0


def test_the_silver_score_notices_disagreement(tmp_path):
    path = tmp_path / "silver.tsv"
    rows = [('"Go."', "character"), ("Ask Mr.", "character"), ("Hale.", "narrator")]
    header = "source\tdoc_id\tparagraph\tspeaker\ttext\tvoice\n"
    path.write_text(header + "".join(f"s\td\t1\t\t{text}\t{voice}\n" for text, voice in rows))
    assert [(score.found, score.expected, score.both) for score in score_silver(path).values()] == [(1, 2, 1)] * 2


def test_quotations_of_litbank_and_pdnc(shared):
    assert score_quotations(litbank_documents(shared / "data/eval/litbank")).f1 >= 95
    assert score_quotations(pdnc_documents(shared / "data/eval/pdnc")).f1 >= 95


def test_the_tales_lose_their_gutenberg_text(shared):
    for book in read_texts(str(shared / "data/tales")).to_pylist():
        sentences = split_document([Row(book["text"])], "txt")
        assert len(sentences) > 1500
        assert not [sentence for sentence in sentences if "gutenberg" in sentence["text"].lower()]
