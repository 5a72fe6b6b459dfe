import json

import pytest
from click.testing import CliRunner
from made_up_pairs import ANIMALS, COLOURS, PAIRS, VERBS, save_pairs, settings, tiny_electra

from signloom.cli import main
from signloom.training import recipes
from signloom.training.corpus import Corpus

pytest.importorskip("torch")

from signloom.training.seq2seq import augmentation
from signloom.training.seq2seq.alignment import align
from signloom.training.seq2seq.options import Options
from signloom.training.seq2seq.pairs import read_pairs

SOME = PAIRS[::3] + PAIRS[1::7]  # so that most sentences are still to be made


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = save_pairs(tmp_path_factory.mktemp("corpus") / "pairs.csv", SOME).parent
    save_pairs(folder / "synonyms.csv", [("crimson", "red"), ("the", "=1+1")], ("word", "synonym"))
    tiny_electra(folder / "electra")
    return folder


@pytest.fixture(scope="module")
def splits(folder):
    return read_pairs(Options(pairs="pairs.csv", writes="gloss"), Corpus(folder))


def signloom(command, folder, out, *changes, flags=()):
    given = (f"options.augment.masked_model={folder / 'electra'}", "options.augment.synonyms=synonyms.csv")
    sets = [f"--set={change}" for change in settings(30, *given, *changes)]
    words = ["augment", command, "arabic-gloss/small", f"--corpus={folder}", f"--out={out}", *sets, *flags]
    return CliRunner().invoke(main, words, catch_exceptions=False)


@pytest.fixture(scope="module")
def made(folder):
    result = signloom("pairs", folder, folder / "made", "options.augment.new_words=9")
    assert "by blanks" in result.output
    return augmentation.read_made(folder / "made/augmented.tsv")


def test_words_are_aligned_whatever_their_order_and_spelling():
    texts, glosses = [text.rstrip(".").split() for text, _ in PAIRS], [gloss.split() for _, gloss in PAIRS]
    assert {tuple(links) for links in align(texts, glosses)} == {((1, 1), (2, 0), (3, 2))}


def test_a_filled_blank_changes_one_word_and_its_sign(made):
    signs = VERBS | {word: word.upper() for word in COLOURS}
    signs |= {f"{animal}s": animal.upper() for animal in (*ANIMALS, "goat", "duck")}
    blanks = [each for each in made if each.method == "blanks"]
    for each in blanks:
        _, colour, animal, verb = each.text.rstrip(".").split()
        assert each.gloss.split() == [signs.get(word, word.upper()) for word in (animal, colour, verb)] or (
            {"goats", "ducks"} & {colour, verb}  # a new word is glossed as the old one was: whole
        )
        assert sum(old != new for old, new in zip(each.original.split(), each.text.split(), strict=True)) == 1
    assert any(each.gloss.startswith("GOAT ") for each in blanks)
    assert not any("ish" in each.text for each in blanks)


def test_a_synonym_or_a_paraphrase_keeps_the_gloss(made):
    kept = [each for each in made if each.method != "blanks"]
    assert all(each.gloss == dict(PAIRS)[each.original] for each in kept)
    assert any(each.method == "paraphrases" for each in kept)
    assert any("crimson" in each.text and "red" in each.original for each in kept)
    assert any("dined" in each.text and "ate" in each.original for each in kept)


def test_no_made_cell_is_a_formula_to_a_spreadsheet(folder, made):
    assert any(each.text.startswith("=1+1") for each in made)
    assert "\t=" not in (folder / "made/augmented.tsv").read_text()


def test_nothing_comes_from_or_repeats_a_held_out_sentence(folder, made, splits):
    assert {each.original for each in made} <= {pair.text for pair in splits["train"]}
    assert not {each.text for each in made} & {text for text, _ in SOME}

    trained, held_out = splits["train"][0], splits["test"][0]
    rows = [(held_out.text, "From a test one.", "A"), (trained.text, *held_out), (trained.text, "Fair.", "B")]
    save_pairs(folder / "edited.csv", [("blanks", *row) for row in rows], augmentation.Made._fields)
    assert chosen(folder, splits, table="edited.csv") == [("Fair.", "B")]


def chosen(folder, splits, **augment):
    options = Options(pairs="pairs.csv", writes="gloss", augment={"methods": ["blanks"], **augment})
    return augmentation.chosen_pairs(recipes.Run(None, Corpus(folder), folder), options, splits)


def test_a_smaller_share_is_part_of_a_larger_one(folder, made, splits):
    fifth, whole = (chosen(folder, splits, table="made/augmented.tsv", share=share) for share in (0.2, 1))
    assert len(whole) == sum(each.method == "blanks" for each in made)
    assert fifth == whole[: round(len(whole) / 5)]


def test_a_paraphrase_may_go_through_other_models(folder, made, splits, monkeypatch):
    class Renaming:
        usage = Options(pairs="x", writes="gloss").usage(9)

        def __init__(self, link, _):
            self.old, self.new = link.model.split()

        def translate(self, source, count=1):
            return [source.replace(self.old, self.new), "Astray."][:count]

    monkeypatch.setattr("signloom.adapters.seq2seq.models.load_link", Renaming)
    pairs = chosen(
        folder, splits, methods=["paraphrases"], through=[{"model": "The Die"}, {"model": "Die Some"}]
    )
    assert set(pairs) == {(text.replace("The", "Some"), gloss) for text, gloss in splits["train"]}


def test_a_trial_augments_a_few_pairs_and_the_run_that_follows_has_them_all(folder, tmp_path, monkeypatch):
    def logged_steps(max_steps):
        changes = settings(6, 'options.augment.methods=["synonyms"]', "options.augment.synonyms=synonyms.csv")
        recipes.train("arabic-gloss/small", folder, tmp_path, max_steps, changes)
        return [json.loads(line)["step"] for line in (tmp_path / "log.jsonl").read_text().splitlines()]

    monkeypatch.setattr(augmentation, "TRIAL_PAIRS", 4)
    assert [logged_steps(2), logged_steps(4)] == [[2], [2, 4]]
    few = augmentation.read_made(tmp_path / "augmented-trial.tsv")
    assert logged_steps(None) == [6]
    assert len(augmentation.read_made(tmp_path / "augmented.tsv")) > 4 * len(few) > 0


def test_one_command_runs_the_study_and_plots_it(folder, tmp_path):
    changes = 'options.augment.methods=["blanks"]', "schedule.steps=4"
    result = signloom("study", folder, tmp_path, *changes, flags=["--percent=40"])
    plain, augmented = json.loads((tmp_path / "study.json").read_text())["runs"]
    assert (plain["method"], plain["added"], augmented["percent"]) == ("none", 0, 40)
    assert augmented["added"] == round(0.4 * len(augmentation.read_made(tmp_path / "augmented.tsv")))
    assert augmented["gain"]["gain"] == pytest.approx(augmented["bleu"] - plain["bleu"])
    assert "95% interval" in result.output
    assert (tmp_path / "study.png").read_bytes().startswith(b"\x89PNG")
    assert "another recipe" in signloom("study", folder, tmp_path).output
