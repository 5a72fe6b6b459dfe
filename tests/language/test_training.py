import json
from random import Random

import pytest
from made_up_pairs import tiny_nllb

from signloom.adapters.seq2seq.models import load_model
from signloom.adapters.writers import load_writer
from signloom.core.gloss import Token
from signloom.glossary.glossary import Glossary
from signloom.language.glosser import Glosser
from signloom.language.words import split_sentences
from signloom.training.corpus import Corpus
from signloom.training.english_to_gloss.evaluation import keeps_negations, keeps_units
from signloom.training.grammar.grammar import analyse
from signloom.training.grammar.parse import parse
from signloom.training.grammar.pointing import neutralise
from signloom.training.grammar.variation import vary
from signloom.training.recipes import find_recipe, train
from signloom.training.text.asking import as_question
from signloom.training.text.sentences import own_pairs, unseen
from signloom.web.app import create_app
from signloom.web.settings import Settings

pytest.importorskip("torch")


def small_recipe(name, folder, **changes):
    lines = find_recipe(name).read_text().splitlines()
    keys = [line.partition(" = ")[0] for line in lines]
    changed = [
        f"{key} = {json.dumps(changes[key])}" if key in changes else line
        for key, line in zip(keys, lines, strict=True)
    ]
    (folder / "small.toml").write_text("\n".join(changed))
    return str(folder / "small.toml")


SMALL = {
    "width": 32,
    "feed_forward": 32,
    "encoder_layers": 1,
    "decoder_layers": 1,
    "frames": 20,
    "vector_depth": 8,
    "batch_words": 200,
}


def test_a_barely_trained_glosser_already_loses_nothing(toy_corpus, tmp_path):
    train(small_recipe("english-to-gloss", tmp_path, **SMALL), toy_corpus, tmp_path / "out", max_steps=2)
    gloss = Glosser(Glossary(), tmp_path / "out").gloss("So Zoe never takes 2 pills.").gloss
    assert {"fs-ZOE", "NEVER"} <= set(gloss)
    assert "2 PILL" in " ".join(gloss)


def test_a_barely_trained_writer_already_loses_nothing_and_needs_no_parser(
    toy_corpus, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr("signloom.training.grammar.parse.PARSER", "no_such_parser")
    train(small_recipe("gloss-to-english", tmp_path, **SMALL), toy_corpus, tmp_path / "out", max_steps=2)
    assert "spacy download" in caplog.text
    english = load_writer(str(tmp_path / "out")).english(["fs-ZOE", "NEVER", "TAKE", "2", "PILL"]).lower()
    assert all(part in english for part in ("zoe", "never", "2 pill"))


@pytest.mark.parametrize(
    ("english", "gloss"),
    [
        ("Where did your sister go yesterday?", "yesterday your sister go where"),
        ("Call me if you need help.", "if you need help call me"),
        ("I wonder where she is.", "i wonder where she"),
        ("We have not paid yet.", "we paid not yet"),
        ("The window was broken by a ball.", "ball broken window"),
        ("Why doesn't your brother like toast?", "your brother n't like toast why"),
        ("How will this treatment help?", "this treatment will help how"),
    ],
)
def test_the_grammar_orders_a_sentence(english, gloss):
    pytest.importorskip("en_core_web_md")
    (nodes,) = parse(split_sentences(english)[0])
    assert " ".join(nodes[place].key for place in analyse(nodes).plan.order) == gloss


@pytest.mark.parametrize(
    ("statement", "question"),
    [
        ("I walk to my office.", "Do you walk to your office?"),
        ("I was late.", "Were you late?"),
        ("My sister plays in a band.", "Does your sister play in a band?"),
        ("I don't smoke.", None),
    ],
)
def test_a_statement_becomes_a_question_to_the_listener(statement, question):
    pytest.importorskip("en_core_web_md")
    (nodes,) = parse(split_sentences(statement)[0])
    assert as_question(nodes, Random(1)) == question


@pytest.mark.parametrize(
    ("english", "retold"),
    [
        ("She loves her job.", "they love their job ."),
        ("Does he know her?", "do they know them ?"),
        ("He knows them.", "he knows them ."),
    ],
)
def test_a_point_is_learned_from_sentences_retold_without_gender(english, retold):
    pytest.importorskip("en_core_web_md")
    (nodes,) = parse(split_sentences(english)[0])
    neutralise(nodes)
    assert " ".join(node.key for node in nodes) == retold


def test_no_variation_swaps_who_acts_and_who_is_acted_on():
    pytest.importorskip("en_core_web_md")
    analysis = analyse(next(parse(split_sentences("You help me.")[0])))
    glosses = {" ".join(vary(analysis, Random(seed))[0]) for seed in range(500)}
    assert {"YOU HELP ME", "ME YOU HELP"} <= glosses
    assert glosses.isdisjoint({"ME HELP YOU", "I HELP YOU"})


def test_no_held_out_sentence_is_trained_on(toy_corpus):
    held_out = [pair.english for pair in own_pairs("test")]
    assert len(held_out) == 300
    assert unseen([*(text.upper() for text in held_out), "A fresh sentence."], Corpus(toy_corpus)) == [
        "A fresh sentence."
    ]
    assert {pair.english for pair in own_pairs("train")}.isdisjoint(held_out)


def test_the_instruction_checks_notice_a_moved_unit_and_a_moved_negation():
    def tokens(*sources):
        return [Token(source, "number" if source.isdigit() else "sign", source) for source in sources]

    assert keeps_units("Take 2 pills 3 times", tokens("Take", "2", "pills", "3", "times"))
    assert not keeps_units("Take 2 pills 3 times", tokens("Take", "3", "pills", "2", "times"))
    assert keeps_negations("Eat, but not drink", tokens("Eat", "but", "not", "drink"))
    assert not keeps_negations("Eat, but not drink", tokens("not", "Eat", "but", "drink"))


def test_a_model_of_nllbs_class_learns_the_writers_pairs_and_is_served(toy_corpus, tmp_path):
    changes = [f"options.weights={tiny_nllb(tmp_path / 'tiny')}", "options.frames=20"]
    train("nllb-gloss2text/asl", toy_corpus, out := tmp_path / "out", 2, changes)
    client = create_app(Settings(tmp_path / "data", english_model=str(out))).test_client()
    asked = client.post("/api/english", json={"gloss": ["fs-ZOE", "LIKE", "COFFEE"], "face": ["yes-no"]})
    assert asked.json["text"] == load_model(str(out), "").translate("Zoe like coffee (yes-no)")[0]
    assert client.post("/api/english", json={"gloss": ["COFFEE"]}).json["text"] == "coffee"
