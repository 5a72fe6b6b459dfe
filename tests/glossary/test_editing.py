import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.glossary import listing
from signloom.glossary.editing import Edit
from signloom.glossary.errors import ForbiddenError
from signloom.glossary.glossary import Glossary
from signloom.glossary.keys import OWNER, Key
from signloom.glossary.store import Store
from signloom.glossary.takes import with_ids

SIGNER = Key(None, "signer", "Ana")


def labels(store, name):
    return [variant.label or variant.origin for variant in Glossary(store).now().variants(name)]


def test_a_first_recording_lies_over_the_starter_and_a_second_region_does_not_displace_it(lite, save):
    starters = labels(lite, "BOOK")
    save(lite, "book", variant="Texas")
    save(lite, "book", variant="Ohio")
    assert labels(lite, "BOOK") == ["Texas", *starters, "Ohio"]
    lite.editor.edit("BOOK", Edit(default="recorded:Ohio", hide="recorded:Texas"), SIGNER)
    assert labels(lite, "BOOK") == ["Ohio", *starters]


def test_a_take_can_teach_without_becoming_the_default(lite, save):
    starters = labels(lite, "BOOK")
    save(lite, "book", variant="From corrections", default=False)
    assert labels(lite, "BOOK") == [*starters, "From corrections"]


def test_an_old_version_is_restored_as_a_new_one(store, save):
    first = save(store, "zib")
    save(store, "zib")
    store.editor.restore(store.versions.history("sign", "ZIB")[-1].id, SIGNER)
    assert Glossary(store).now().variants("ZIB")[0].take.id == first
    history = [(version.action, version.author) for version in store.versions.history("sign", "ZIB")]
    assert history == [("restored", "Ana"), ("recorded", OWNER.label), ("recorded", OWNER.label)]


def test_a_signer_can_neither_withdraw_nor_undo_a_withdrawal(store, save):
    take = save(store, "zib")
    with pytest.raises(ForbiddenError):
        store.editor.edit("ZIB", Edit(remove_take=take), SIGNER)
    store.editor.withdraw("ZIB", OWNER)
    recorded = store.versions.history("sign", "ZIB")[-1].id
    with pytest.raises(ForbiddenError):
        store.editor.restore(recorded, SIGNER)
    store.editor.restore(recorded, OWNER)
    assert "ZIB" in Glossary(store).now()


def test_a_choice_has_history_and_lapses_with_its_sign(store, save):
    glossary = Glossary(store)
    save(store, "zib")
    store.editor.choose("Café  au lait", ("ZIB",), SIGNER)
    store.editor.choose("cafe au lait", (), SIGNER)
    assert glossary.now().choice("CAFE-AU-LAIT") == ()
    store.editor.restore(store.versions.history("word", "cafe au lait")[-1].id, SIGNER)
    assert glossary.now().choice("cafe au lait") == ("ZIB",)
    store.editor.withdraw("ZIB", OWNER)
    assert glossary.now().choice("cafe au lait") is None


def test_a_name_sign_is_no_ordinary_word_and_only_for_the_trusted(lite, save):
    save(lite, "Hope (name)")
    trusted, public = Glossary(lite).now(), Glossary(lite, lambda: False).now()
    assert (trusted.name_sign("Hope"), trusted.taught("hope")) == ("HOPE(name)", None)
    assert (public.name_sign("Hope"), "HOPE(name)" in public.index.names) == (None, False)
    with pytest.raises(InputError, match="one person"):
        lite.editor.choose("wish", ("HOPE(name)",), SIGNER)


NAMES = st.sampled_from(["BOOK", "ZIB", "ZOË(name)"])
STEPS = st.tuples(
    st.sampled_from(["save", "save", "hide", "withdraw", "restore", "erase", "choose"]),
    NAMES,
    st.integers(0, 9),
)


@settings(max_examples=25)
@given(st.lists(STEPS, min_size=3, max_size=14))
def test_a_worker_that_follows_the_changes_agrees_with_one_that_starts_afresh(tmp_path_factory, save, steps):
    store, takes = Store(tmp_path_factory.mktemp("store")), ["0" * 16]
    following = Glossary(store)
    for step, name, number in steps:
        variants = following.now().variants(name)
        try:
            if step == "save":
                takes.append(save(store, name, variant="ab"[: number % 3], english=(f"word {number % 2}",)))
            elif step == "hide" and variants:
                store.editor.edit(name, Edit(hide=variants[0].id), OWNER)
            elif step == "withdraw":
                store.editor.withdraw(name, OWNER)
            elif step == "restore":
                store.editor.restore(number, OWNER)
            elif step == "erase":
                store.takes.erase(with_ids([takes[number % len(takes)]]))
            elif step == "choose":
                store.editor.choose("word 0", (name,), OWNER)
        except InputError:
            continue
    seen = [
        (
            listing.search(now, "", 10, recorded=True),
            now.starters,
            now.signs,
            now.choices,
            now.taught("word 1"),
        )
        for now in (following.now(), Glossary(store).now())
    ]
    assert seen[0] == seen[1]
    assert all(sign.take_ids <= store.takes.ids() for sign in following.now().signs.values())
    store.close()
