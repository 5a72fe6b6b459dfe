from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.gloss import Token
from signloom.core.paths import GLOSSARY
from signloom.core.tables import read_table
from signloom.glossary.glossary import Glossary
from signloom.glossary.inventory import inventory
from signloom.signing.constructed import descriptions
from signloom.signing.geometry import length
from signloom.signing.motion import Motion
from signloom.signing.numbers import number
from signloom.signing.skeleton import MIRROR, hand_points
from signloom.signing.space import Space
from signloom.signing.starter import Fitted, save, starter
from signloom.training import recipes
from signloom.training.corpus import Corpus
from signloom.training.starter_signs.asl_lex import our_name
from signloom.training.starter_signs.samples import stroke_count

SIGNS = Glossary().now().starters


def points(name):
    return hand_points(starter(inventory()[name][0]).poses)


def test_every_listed_sign_has_a_motion_of_a_likely_length():
    assert len(SIGNS) >= 1800
    for entry in (entry for name in SIGNS for entry in inventory()[name]):
        motion = starter(entry)
        assert np.isfinite(motion.poses).all(), entry.id
        assert 5 <= motion.frames <= 50, entry.id


def test_the_tables_name_only_signs_that_are_listed():
    constructed = {name for name in SIGNS if inventory()[name][0].origin == "constructed"}
    assert constructed == set(descriptions("constructed"))
    assert constructed >= {*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "HE/SHE/IT", "DON'T-KNOW", "NOT-YET", "I-LOVE-YOU"}
    faces = read_table(GLOSSARY / "faces.tsv")
    with_face = {name for row in faces for name in f"{row['signs']} {row['signs_alone']}".split()}
    assert with_face | set(descriptions("directional")) <= SIGNS


def test_every_aimed_sign_can_be_made_between_any_two_people():
    space = Space()
    for name in descriptions("directional"):
        for agent, target in permutations(["me", "you", "ann", "bob", "cal", "dee"], 2):
            motion = space.aim(Token(name, agent=agent, target=target))
            assert np.isfinite(motion.poses).all() if motion else target == "me", (name, agent, target)


def test_asl_lexs_300_most_frequent_signs_are_present_or_excused(corpus):
    rows = Corpus(corpus).table("text/asl-lex.tsv.gz")
    rows.sort(key=lambda row: -float(row["SignFrequency(M)"] or 0))
    excused = {row["entry"] for row in read_table(GLOSSARY / "asl-lex.tsv") if row["why_not"]}
    present = SIGNS | {name.partition("(")[0] for name in SIGNS}
    names = {row["EntryID"]: our_name(row["EntryID"]) for row in rows[:300]}
    assert {entry for entry, name in names.items() if name not in present and not number(name)} == excused


def test_an_ambiguous_word_has_a_sign_only_for_a_checked_meaning():
    rows = read_table(GLOSSARY / "senses.tsv", "name", "takes")
    assert len({row["name"].partition("(")[0] for row in rows}) >= 200
    assert {row["name"] for row in rows if row["name"] not in SIGNS} == {
        row["name"] for row in rows if row["takes"] == "none"
    }
    assert {name for name in SIGNS if "(" in name} <= {row["name"] for row in rows}
    assert {"RIGHT", "LIGHT"}.isdisjoint(SIGNS)


@pytest.mark.parametrize("name", ["WHERE", "MOTHER", "NAME", "WORK", "MORE"])
def test_a_repeated_movement_stays_repeated(name):
    assert stroke_count(points(name)) >= 3


@pytest.mark.parametrize(("name", "way"), [("PROUD", 1), ("GROW-UP", 1), ("HUNGRY", -1), ("THANK-YOU", -1)])
def test_trimming_keeps_a_stroke_that_rises_or_falls(name, way):
    heights = points(name)[:, 0, :, 1].mean(1)
    assert (heights[-1] - heights[0]) * way > 8


@pytest.mark.parametrize("name", ["HELP", "NAME", "WORK", "MORE", "SCHOOL"])
def test_hands_that_should_touch_do(name):
    strong, weak = points(name).swapaxes(0, 1)
    assert length(strong[:, :, None] - (weak * MIRROR)[:, None]).min() < 4


@pytest.mark.parametrize(("name", "height"), [("MOTHER", 13.5), ("FATHER", 30), ("EAT", 16)])
def test_a_hand_reaches_its_place_on_the_face(name, height):
    assert length(points(name)[:, 0, :, :2] - (0, height)).min() < 5


@given(st.lists(st.sampled_from(sorted(SIGNS)), max_size=4, unique=True))
def test_saved_motions_come_back_to_a_millimetre(tmp_path_factory, names):
    motions = {name: Motion(starter(inventory()[name][0]).poses + 0.003) for name in names}
    save(motions, path := tmp_path_factory.getbasetemp() / "signs.npz")
    for name, motion in motions.items():
        assert np.allclose(hand_points(Fitted(path)[name].poses), hand_points(motion.poses), atol=0.1)


def test_the_recipe_fits_signs_from_real_takes(corpus, tmp_path):
    recipes.train("starter-signs", corpus, tmp_path, max_steps=2)
    fits, fitted = read_table(tmp_path / "fits.tsv"), Fitted(tmp_path / "starter-signs.npz")
    listed = [row["id"] for row in read_table(tmp_path / "signs.tsv") if row["origin"] == "fitted"]
    assert [row["id"] for row in fits] == listed != []
    assert all(int(row["signers"]) >= 2 and fitted[row["id"]].frames > 5 for row in fits)
