"""Scoring the served glosser, beside the grammar that taught it."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from statistics import fmean

from signloom.core.gloss import SPELLED_PREFIX, Token, canonical
from signloom.glossary.glossary import Glossary
from signloom.language.glosser import Glosser
from signloom.language.plan import Plan
from signloom.language.planner import clause_numbers
from signloom.language.selection import Selection
from signloom.language.tables import word_list
from signloom.language.words import Word, split_sentences
from signloom.training.grammar.grammar import analyse
from signloom.training.grammar.parse import has_parser, parse
from signloom.training.recipes import Exam, Scores
from signloom.training.scores import Answers
from signloom.training.text.sentences import Pair, instructions, medasl, own_pairs, tatoeba


def evaluate(exam: Exam) -> Scores:
    glosser, corpus, split = Glosser(Glossary(), exam.model), exam.corpus, exam.split
    tests = {"model-labelled pairs": own_pairs(split), "MedASL": medasl(corpus, split)}
    if split == "test":
        flores = corpus.table("text/flores-asl.tsv.gz", "text", "gloss")
        tests["Flores"] = [Pair(row["text"], tuple(map(canonical, row["gloss"].split()))) for row in flores]
    scores = {name: _rouge(glosser, pairs) for name, pairs in tests.items()}
    scores["Tatoeba"] = _coverage(glosser, tatoeba(corpus, split))
    if split == "test":
        glossed = [(text, glosser.gloss(text).tokens) for text in instructions()]
        scores["instructions"] = {
            "numbers keep their units": 100 * fmean(keeps_units(*pair) for pair in glossed),
            "negations keep their clauses": 100 * fmean(keeps_negations(*pair) for pair in glossed),
        }
    return scores


def _rouge(glosser: Glosser, pairs: Sequence[Pair]) -> dict[str, float]:
    references = [pair.gloss for pair in pairs]
    scores = {"ROUGE-L": gloss_rouge([glosser.gloss(pair.english).gloss for pair in pairs], references)}
    texts = [split_sentences(pair.english)[0] for pair in pairs]
    if has_parser():
        plans = (analyse(nodes).plan for nodes in parse([words for text in texts for words in text]))
        glosses = [
            [token.gloss for words in text for token in _tokens(glosser, words, next(plans))]
            for text in texts
        ]
        scores["grammar's ROUGE-L"] = gloss_rouge(glosses, references)
    scores["English's ROUGE-L"] = gloss_rouge([pair.english.split() for pair in pairs], references)
    return scores


def gloss_rouge(glosses: Sequence[Sequence[str]], references: Sequence[Sequence[str]]) -> float:
    """The `fs-` and `(sense)` of our notation are dropped from both sides."""

    def plain(gloss: Sequence[str]) -> str:
        return " ".join(re.sub(r"\([a-z-]+\)$", "", term.removeprefix(SPELLED_PREFIX)) for term in gloss)

    return Answers([*map(plain, references)], [*map(plain, glosses)]).score("ROUGE-L")


def _tokens(glosser: Glosser, words: Sequence[Word], plan: Plan) -> list[Token]:
    return Selection(words, plan, glosser.glossary.now(), glosser.planner.vocabulary).tokens()[0]


def _coverage(glosser: Glosser, texts: Sequence[str]) -> dict[str, float]:
    """The share of words that get a sign with no spelling. Names, numbers and omitted words do not count."""
    signed, content = [], []
    for words in (words for text in texts for words in split_sentences(text)[0]):
        plan = glosser.planner.plan(words)
        tokens = _tokens(glosser, words, plan)
        spelled = {typed for token in tokens if token.kind == "spelled" for typed in token.source.split()}
        for place in plan.order:
            if plan.classes[place] != "name" and not words[place].is_number:
                signed.append(words[place].typed not in spelled)
                if plan.classes[place] in ("noun", "verb", "adjective", "adverb"):
                    content.append(signed[-1])
    return {
        "words with a sign": 100 * fmean(signed),
        "nouns, verbs, adjectives and adverbs with a sign": 100 * fmean(content),
    }


def keeps_units(text: str, tokens: Sequence[Token]) -> bool:
    """Whether every number is there, and the sign after it is for the unit that followed it in English."""
    words = [word for sentence in split_sentences(text)[0] for word in sentence]
    neighbours = [
        (before.source, after.source)
        for before, after in pairwise([*tokens, Token("")])
        if before.kind == "number"
    ]
    for number, unit in pairwise([*words, words[-1]]):
        after = [following for source, following in neighbours if source == number.typed]
        counted = {unit.key, unit.key.removesuffix("s"), unit.key.removesuffix("es")} & word_list("units")
        if number.is_number and not (unit.typed in after if counted else after):
            return False
    return True


def keeps_negations(text: str, tokens: Sequence[Token]) -> bool:
    """Whether each negation comes just before what it denies, and no head shake is in another clause."""
    clauses = _clauses(text)
    denying = [clause for clause in clauses if any(word.key in word_list("negations") for word in clause)]
    typed = {word.typed for clause in denying for word in clause}
    sources = [source for token in tokens for source in token.source.split()]
    if any("negation" in token.face and typed.isdisjoint(token.source.split()) for token in tokens):
        return False
    for clause in denying:
        for place, word in enumerate(clause):
            if word.key in word_list("negations"):
                denied = next((other.typed for other in clause[place + 1 :] if other.typed in sources), None)
                if word.typed not in sources or (denied and (word.typed, denied) not in pairwise(sources)):
                    return False
    return True


def _clauses(text: str) -> list[list[Word]]:
    words = [word for sentence in split_sentences(text)[0] for word in sentence]
    numbered = zip(clause_numbers(words), words, strict=True)
    return [[word for _, word in clause] for _, clause in groupby(numbered, lambda pair: pair[0])]
