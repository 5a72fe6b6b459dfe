import json
from itertools import cycle, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_up_pairs import COLOURS, PAIRS, VERBS, save_pairs, tiny_nllb, tiny_t5, trained

from signloom.adapters.glossers import ModelGlosser, load_glosser
from signloom.adapters.seq2seq.lexicon import Edit
from signloom.adapters.seq2seq.models import load_model
from signloom.adapters.seq2seq.usage import Usage, rewritten
from signloom.adapters.seq2seq.words import joined, sentences, split_words
from signloom.adapters.writers import ModelWriter, load_writer
from signloom.core.errors import InputError, SignloomError, TooLargeError
from signloom.core.paths import MODELS
from signloom.glossary.glossary import Glossary
from signloom.training import recipes
from signloom.training.corpus import Corpus
from signloom.web.app import create_app
from signloom.web.settings import Settings

torch = pytest.importorskip("torch")

from signloom.training.seq2seq.options import Options  # noqa: E402
from signloom.training.seq2seq.pairs import read_pairs  # noqa: E402

NO_AUGMENTATION = "options.augment.methods=[]"
# Animals that occur once, which teach a model to copy a word that it does not know.
NAMES = map("".join, product("bfgkmz", "aeo", ["mp", "lk", "rn"]))
RARE = [
    (f"The {colour} {name}s {verb}.", f"{name} {colour} {VERBS[verb]}".upper())
    for name, colour, verb in zip(NAMES, cycle(COLOURS), cycle(VERBS))
]


def options_of(name):
    return Options.model_validate(recipes.read_recipe(recipes.find_recipe(name)).options)


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    return save_pairs(tmp_path_factory.mktemp("corpus") / "pairs.csv", PAIRS + RARE).parent


@pytest.fixture(scope="module")
def to_gloss(pairs):
    return trained("aslg-pc12", pairs, pairs / "to-gloss", 120)


@pytest.fixture(scope="module")
def to_text(pairs):
    return trained("phoenix-gloss2text", pairs, pairs / "to-text", 150)


def test_a_spreadsheets_pairs_are_learned_and_scored(pairs, to_gloss):
    scores = recipes.evaluate(str(to_gloss), pairs, "test")["pairs"]
    assert 5 < scores["items"] < 30
    assert scores["WER"] == 0
    assert scores["sacreBLEU"].startswith("nrefs:1")


def test_a_word_that_was_never_seen_is_copied_with_its_edit(to_gloss):
    assert load_model(str(to_gloss), "").translate("the RED zebras  ate .") == ["ZEBRA RED EAT"]


def test_a_folder_keeps_what_its_pairs_write_for_each_word(to_gloss, to_text):
    assert load_model(str(to_gloss), "").usage.usual["cats"] == ["CAT"]
    assert load_model(str(to_text), "").usage.usual["cat"] == ["cats"]


def test_both_directions_are_served(to_gloss, to_text, tmp_path):
    client = create_app(
        Settings(tmp_path, gloss_model=str(to_gloss), english_model=str(to_text))
    ).test_client()
    reply = client.post("/api/gloss", json={"text": "The blue zorbs sleep.\nThe red cats ate."}).json
    assert reply["gloss"] == ["fs-ZORB", "BLUE", "SLEEP", "CAT", "RED", "EAT"]
    assert reply["omitted"] == ["The", "The"]
    assert client.post("/api/e2a", json={"text": "The red cats ate."}).status_code == 200
    reply = client.post("/api/english", json={"gloss": ["dog", "loc-GREEN", "PLAY"]}).json
    assert reply["text"] == "The green dogs play."


def test_a_cascade_passes_each_stages_sentence_to_the_next(pairs, to_gloss, to_text):
    stages = "".join(f'[[stage]]\nmodel = "{name}"\n' for name in ("to-text", "to-gloss", "to-text"))
    (pairs / "cascade.toml").write_text(stages)
    assert (
        load_writer(str(pairs / "cascade.toml")).english(["LION", "BLUE", "SLEEP"]) == "The blue lions sleep."
    )


def test_a_model_that_cannot_serve_a_setting_is_named(pairs, to_gloss, to_text, tmp_path):
    (tmp_path / "empty.toml").write_text("[[stage]]\n")
    for name, cause in (
        (to_gloss, "--gloss-model"),
        (tmp_path, "Cannot load"),
        (tmp_path / "empty.toml", "not a cascade"),
        (tmp_path / "absent.toml", "Cannot read"),
        (MODELS / "recogniser", "no finished text model"),
    ):
        with pytest.raises(SignloomError, match=cause):
            load_writer(str(name))
    with pytest.raises(InputError, match="--english-model"):
        load_glosser(str(to_text), Glossary())


def test_served_models_keep_the_limits(to_gloss, to_text):
    glosser, writer = load_glosser(str(to_gloss), Glossary()), load_writer(str(to_text))
    with pytest.raises(TooLargeError):
        glosser.gloss("cats " * 5000)
    with pytest.raises(InputError, match="no words"):
        glosser.gloss(" ... ")
    with pytest.raises(TooLargeError):
        writer.english(["CAT"] * 501)


class Echo:
    def __init__(self, usage):
        self.usage = usage

    def translate(self, source, count=1):
        return [source]


@pytest.mark.parametrize(
    ("recipe", "written", "signed"),
    [
        ("aslg-pc12", "X-I BE DESC-HAPPY , X-YOU ?", ["ME", "HAPPY", "YOU"]),
        ("arabic-gloss", "انا رغبه كل_يوم", ["انا", "رغبه", "كل-يوم"]),
    ],
)
def test_a_corpuss_gloss_becomes_the_glossarys(recipe, written, signed):
    assert ModelGlosser(Echo(options_of(recipe).usage(20)), Glossary()).gloss(written).gloss == signed


def test_letters_that_aslg_lost_are_put_back():
    model = Echo(options_of("aslg-pc12").usage(20))
    model.translate = lambda _: ["X-Y BE FAR WEAR"]
    glosser = ModelGlosser(model, Glossary())
    assert glosser.gloss("They are fathers, wearing coats").gloss[:3] == ["THEY", "FATHER", "WEAR"]
    assert glosser.gloss("They are far in this weather").gloss[:3] == ["THEY", "FAR", "WEATHER"]


def test_a_question_is_signed_with_its_face():
    tokens = ModelGlosser(Echo(Usage()), Glossary()).gloss("CAT EAT. DOG EAT?").tokens
    assert [token.face for token in tokens] == [(), (), ("yes-no",), ("yes-no",)]


@pytest.mark.parametrize("recipe", ["phoenix-gloss2text", "nllb-gloss2text"])
def test_phoenixs_training_markers_are_dropped(recipe):
    gloss = "__ON__ loc-NORD NORDRAUM REGEN-PLUSPLUS REGEN cl-KOMMEN neg-HABEN RAUM __OFF__"
    assert rewritten(gloss, options_of(recipe).gloss_rewrites) == "NORD REGEN KOMMEN neg-HABEN RAUM"


def test_a_term_reaches_a_model_as_its_table_spelled_it(tmp_path):
    save_pairs(tmp_path / "pairs.csv", [(text, f"{gloss} THANK_YOU") for text, gloss in PAIRS])
    usage = load_model(str(trained("phoenix-gloss2text", tmp_path, tmp_path / "out", 1)), "").usage
    assert ModelWriter(Echo(usage)).english(["cat", "THANK-YOU"]) == "CAT THANK_YOU"


def test_one_text_is_never_in_two_splits(tmp_path):
    save_pairs(tmp_path / "pairs.csv", PAIRS + [(text.upper().rstrip("."), "OTHER") for text, _ in PAIRS])
    splits = read_pairs(Options(pairs="pairs.csv", writes="gloss"), Corpus(tmp_path))
    texts = [{pair.text.lower().rstrip(".") for pair in pairs} for pairs in splits.values()]
    assert all(texts)
    assert sum(map(len, texts)) == len(PAIRS)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([("Hello", "", "train")], "Hello.* lacks"),
        ([("Hello", "HELLO", "later")], 'is "later"'),
        ([("Hello", "HELLO", "Train")], "no val pairs"),
        ([("Hello " * 300, "HELLO", "train")], "over 200 words"),
    ],
)
def test_pairs_that_cannot_be_used_say_why(tmp_path, rows, cause):
    save_pairs(tmp_path / "pairs.csv", rows, ("text", "gloss", "Split"))
    with pytest.raises(InputError, match=cause):
        read_pairs(Options(pairs="pairs.csv", writes="gloss"), Corpus(tmp_path))


@pytest.mark.parametrize("rank", [0, 4])
def test_nllb_is_fine_tuned_in_its_languages_code_and_served(pairs, tmp_path, rank):
    from safetensors.torch import load_file
    from transformers import AutoTokenizer

    base = tiny_nllb(tmp_path / "base")
    changes = f"options.weights={base}", f"options.lora_rank={rank}", "schedule.check_every=4"
    out = trained("nllb-gloss2text", pairs, tmp_path / "out", 8, *changes)
    first, last = (json.loads(line) for line in (out / "log.jsonl").read_text().splitlines())
    assert last["val loss"] < first["val loss"]
    before, after = (load_file(folder / "model.safetensors") for folder in (base, out))
    changed = {name for name in before if not torch.equal(before[name], after[name])}
    assert before.keys() == after.keys()
    assert "model.decoder.layers.0.encoder_attn.q_proj.weight" in changed
    assert ("model.shared.weight" in changed) == (not rank)
    german = AutoTokenizer.from_pretrained(out).convert_tokens_to_ids("deu_Latn")
    assert json.loads((out / "generation_config.json").read_text())["forced_bos_token_id"] == german
    served = load_writer(str(out)).english(["CAT", "RED"])
    assert served == load_model(str(out), "").translate("cat red")[0]
    assert "deu_Latn" not in served


@pytest.mark.parametrize(("kind", "rank"), [("T5", 0), ("MT5", 4)])
def test_arat5_and_mt5_are_fine_tuned_and_served(pairs, tmp_path, kind, rank):
    changes = f"options.weights={tiny_t5(tmp_path / 'base', kind)}", f"options.lora_rank={rank}"
    out = trained(
        "arabic-gloss", pairs, tmp_path / "out", 8, *changes, NO_AUGMENTATION, "schedule.check_every=4"
    )
    first, last = (json.loads(line) for line in (out / "log.jsonl").read_text().splitlines())
    assert last["val loss"] < first["val loss"]
    model = load_model(str(out), "")
    assert (model.usage.reads, model.usage.writes) == ("text", "gloss")
    assert len(model.translate("The red cats ate.", 2)) == 2


def test_weights_that_cannot_serve_name_the_setting(tmp_path):
    save_pairs(tmp_path / "pairs.csv", [(text, "قط احمر") for text, _ in PAIRS])
    for changes, cause in (
        ([f"options.weights={tmp_path}"], "Cannot load.*options.weights"),
        ([f"options.weights={tiny_t5(tmp_path / 't5')}"], "cannot write.*options.weights"),
        ([f"options.weights={tiny_nllb(tmp_path / 'nllb')}", "options.source_language=ar"], "no language ar"),
    ):
        with pytest.raises(SignloomError, match=cause):
            trained("arabic-gloss", tmp_path, tmp_path / "out", 1, *changes)


@pytest.mark.parametrize("name", ["nllb-gloss2text/asl", "arabic-gloss/small"])
def test_a_recipes_usage_survives_its_folder(name, tmp_path):
    (usage := options_of(name).usage(9)).save(tmp_path)
    assert Usage.model_validate_json((tmp_path / "usage.json").read_text()) == usage


SENTENCES = st.text("abم5.,?؟'-  ").map(lambda text: " ".join(text.split()))


@given(SENTENCES)
def test_words_join_back_into_their_sentence(sentence):
    assert joined(split_words(sentence)) == sentence


@given(SENTENCES, st.integers(1, 4))
def test_a_passage_is_cut_without_losing_a_word(passage, longest):
    parts = [part.split() for part in sentences(passage, longest)]
    assert [word for part in parts for word in part] == passage.split()
    assert all(0 < len(part) <= longest for part in parts)


@pytest.mark.parametrize(
    ("word", "target", "other", "edited"),
    [
        ("taking", "TAKE", "making", "MAKE"),
        ("taking", "TAKE", "made", ""),
        ("oral", "DESC-ORAL", "new", "DESC-NEW"),
        ("الولد", "ولد", "الجدار", "جدار"),
    ],
)
def test_an_edit_carries_over_to_the_words_that_it_fits(word, target, other, edited):
    assert Edit.between(word, target).applied(other) == edited
