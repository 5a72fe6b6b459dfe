"""Dependency trees of English sentences, from spaCy, cached between runs."""

import importlib.util
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

import msgpack
from platformdirs import user_cache_path
from tqdm import tqdm

from signloom.language.words import Word
from signloom.training.files import drafted

if TYPE_CHECKING:
    from spacy.language import Language

PARSER = "en_core_web_md"
INSTALL = f"python -m spacy download {PARSER}"
WORTH_CACHING = 5000  # sentences; fewer are parsed sooner than the cache is read
Row = tuple[str, str, str, int]  # lemma, Penn Treebank tag, dependency, head


@dataclass(eq=False, slots=True)
class Node:
    index: int
    word: Word
    key: str
    lemma: str
    tag: str
    dep: str
    head: "Node | None" = None
    children: list["Node"] = field(default_factory=list)

    def find(self, *deps: str) -> list["Node"]:
        return [child for child in self.children if child.dep in deps]

    def subtree(self) -> list["Node"]:
        below = [node for child in self.children for node in child.subtree()]
        return sorted([self, *below], key=lambda node: node.index)


def has_parser() -> bool:
    return importlib.util.find_spec(PARSER) is not None


def parse(sentences: Sequence[Sequence[Word]]) -> Iterator[list[Node]]:
    texts = ["\t".join(word.text for word in words) for words in sentences]
    if len(texts) < WORTH_CACHING:
        return map(_tree, sentences, _run_parser(texts))
    file = user_cache_path("signloom", ensure_exists=True) / f"{PARSER}.msgpack"
    parsed: dict[str, list[Row]] = msgpack.unpackb(file.read_bytes(), use_list=False) if file.exists() else {}
    if new := sorted(set(texts) - parsed.keys(), key=len):
        parsed.update(zip(new, _run_parser(new), strict=True))
        with drafted(file) as draft:
            draft.write_bytes(msgpack.packb(parsed))
    return (_tree(words, parsed[text]) for words, text in zip(sentences, texts, strict=True))


@cache
def load_parser() -> "Language":
    import spacy

    return spacy.load(PARSER, exclude=["ner"])


def _run_parser(texts: list[str]) -> Iterator[list[Row]]:
    from spacy.tokens import Doc

    parser = load_parser()
    split = (text.split("\t") for text in texts)
    docs = (
        Doc(parser.vocab, words, sent_starts=[place == 0 for place in range(len(words))]) for words in split
    )
    for doc in tqdm(parser.pipe(docs, batch_size=256), "Parsing", len(texts), mininterval=2, delay=2):
        yield [(token.lemma_.lower(), token.tag_, token.dep_, token.head.i) for token in doc]


def _tree(words: Sequence[Word], rows: Sequence[Row]) -> list[Node]:
    nodes = [Node(index, word, word.key, *rows[index][:3]) for index, word in enumerate(words)]
    for node, row in zip(nodes, rows, strict=True):
        if row[3] != node.index:
            node.head = nodes[row[3]]
            node.head.children.append(node)
    return nodes
