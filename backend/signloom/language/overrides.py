"""What signers have stored, which beats the shipped tables: name signs, then choices, then taught signs."""

from collections.abc import Iterator, Sequence

from signloom.glossary.catalogue import Catalogue
from signloom.language.lexicon import Match, phrase_keys
from signloom.language.plan import Plan
from signloom.language.senses import Signs
from signloom.language.tables import word_list
from signloom.language.words import Word


def find_overrides(words: Sequence[Word], plan: Plan, now: Catalogue) -> Iterator[Match]:
    """Each run of words that a signer has given signs. No signs means that it is spelled."""
    if not (now.signs or now.choices):
        return
    for start in range(len(words)):
        # "don't" and "Zoe's" are two words here and one to a signer.
        for stop in range(start + 1, min(len(words), start + 2 * now.longest_phrase) + 1):
            if words[stop - 1].is_mark:
                break
            if (signs := _stored(words, plan, range(start, stop), now)) is not None:
                yield tuple(range(start, stop)), signs


def _stored(words: Sequence[Word], plan: Plan, run: range, now: Catalogue) -> Signs | None:
    spellings = _spellings(words, plan, run)
    stands_alone = len(run) == sum(not word.is_mark for word in words) and words[run[0]].text.istitle()
    named = all(plan.classes[place] == "name" for place in run)
    if (named or stands_alone) and (name_sign := now.name_sign(" ".join(words[place].key for place in run))):
        return (name_sign,)
    for english in spellings:
        if (choice := now.choice(english)) is not None:
            return choice
    # A taught ROSE is the flower, and a taught THE does not bring English word order back.
    if len(run) == 1 and (run[0] not in plan.order or (named and words[run[0]].key in word_list("names"))):
        return None
    return next(((sign,) for english in spellings if (sign := now.taught(english))), None)


def _spellings(words: Sequence[Word], plan: Plan, run: range) -> list[str]:
    """The run as typed, then with its first or last word in the dictionary form."""
    keys = [words[place].key for place in run]
    starts = {words[place].start: words[place].typed for place in run}
    whole = sum(word.start in starts for word in words) == len(run)
    first, last = (phrase_keys(words[place], plan.classes[place]) for place in (run[0], run[-1]))
    variants = [keys, *([key, *keys[1:]] for key in first), *([*keys[:-1], key] for key in last)]
    return list(dict.fromkeys([" ".join(starts.values())] * whole + [" ".join(each) for each in variants]))
