"""The clusters of takes that become each name's variants."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import median

from signloom.core.paths import GLOSSARY
from signloom.core.tables import read_table
from signloom.glossary.inventory import Entry, inventory
from signloom.signing.constructed import descriptions
from signloom.training.starter_signs.agreement import Agreement
from signloom.training.starter_signs.asl_lex import Described
from signloom.training.starter_signs.samples import fingertip_path

Cluster = list[int]
FEWEST_SIGNERS = 2
VARIANT_SUPPORT = 3.5  # more than two signers alone give
MOST_VARIANTS = 4
# Takes that hardly move may agree only because their stroke was lost.
STILL_PATH, STILL_PENALTY = 5.0, 2.5  # cm, signers
DESCRIBED_SUPPORT = 1.2  # a form that ASL-LEX describes counts as this many more signers


def checked_takes() -> Mapping[str, list[str]]:
    """For each ambiguous name, a clip of every form that was seen to carry its meaning, or "none"."""
    return {row["name"]: row["takes"].split() for row in read_table(GLOSSARY / "senses.tsv", "name", "takes")}


class Chooser:
    def __init__(
        self, agreement: Agreement, passing: Sequence[float], described: Mapping[str, list[Described]]
    ) -> None:
        """Each threshold in `passing` is tried in turn, until a name has takes that agree."""
        self.agreement, self._thresholds = agreement, [agreement.threshold(share) for share in passing]
        self._described = described
        self._labelled: dict[str, list[int]] = defaultdict(list)
        for index, sample in enumerate(agreement.samples):
            self._labelled[sample.row["gloss"]].append(index)
        self._mates: dict[str, list[str]] = defaultdict(list)
        for name, (entry, *_) in inventory().items():
            if entry.group and not entry.sense:
                self._mates[entry.group].append(name)

    def choices(self) -> Iterator[tuple[Entry, list[Cluster]]]:
        """Each name that is not constructed, with its clusters, the default first."""
        checked = checked_takes()
        for name, (entry, *_) in inventory().items():
            if name in descriptions("constructed"):
                continue
            if checked.get(name):
                found = [cluster for clip in checked[name] if (cluster := self._holding(entry, clip))]
                if found:
                    yield (
                        entry,
                        [cluster for place, cluster in enumerate(found) if cluster not in found[:place]],
                    )
            elif candidates := self.candidates(entry):
                yield entry, self._distinct(entry, candidates)[:MOST_VARIANTS]

    def _distinct(self, entry: Entry, candidates: list[Cluster]) -> list[Cluster]:
        """The default, and each well-supported cluster that is not one of those before it, split off."""
        kept = candidates[:1]
        for cluster in candidates[1:]:
            signers = self._signers(cluster, entry.gloss)
            gaps = (
                self.agreement.between(cluster + other)[: len(cluster), len(cluster) :].mean()
                for other in kept
            )
            supported = signers >= FEWEST_SIGNERS and self._support(cluster, entry)[0] >= VARIANT_SUPPORT
            if supported and not entry.sense and min(gaps) > self._thresholds[-1]:
                kept.append(cluster)
        return kept

    def candidates(self, entry: Entry) -> list[Cluster]:
        """Those that most signers use under this label come first."""
        for threshold in self._thresholds:
            clusters = self._clusters(entry, threshold)
            if own := [cluster for cluster in clusters if entry.sense or self._signers(cluster, entry.gloss)]:
                return (
                    own
                    if len(own) == 1
                    else sorted(own, key=lambda cluster: self._support(cluster, entry), reverse=True)
                )
        return sorted(clusters, key=self._signers, reverse=True)[:1]

    def description(self, entry: Entry, cluster: Cluster) -> Described | None:
        """The entry of ASL-LEX, under this gloss or one of its group, that the takes show."""
        samples = [self.agreement.samples[index] for index in cluster]
        labels = dict.fromkeys([entry.gloss, *self._mates[entry.group]])
        signs = (sign for label in labels for sign in self._described.get(label, ()))
        return next((sign for sign in signs if sign.fits(samples)), None)

    def _support(self, cluster: Cluster, entry: Entry) -> tuple[float, float]:
        own = self._signers(cluster, entry.group if entry.sense else entry.gloss)
        known = 0 if entry.sense else DESCRIBED_SUPPORT * bool(self.description(entry, cluster))
        path = median(fingertip_path(self.agreement.samples[index].sized[0]) for index in cluster)
        cut_short = STILL_PENALTY * (path < STILL_PATH)
        return own + 0.5 * self._signers(cluster) + known - cut_short, -self.agreement.between(cluster).mean()

    def _clusters(self, entry: Entry, threshold: float) -> list[Cluster]:
        labels = dict.fromkeys([*self._mates[entry.group], entry.gloss])
        takes = sorted(
            (index for label in labels for index in self._labelled[label]),
            key=lambda index: self._label(index) == entry.gloss,
        )
        once = {self.agreement.samples[index].row["recording"]: index for index in takes}
        clusters = self.agreement.clusters(list(once.values()), threshold)
        return [cluster for cluster in clusters if self._signers(cluster) >= FEWEST_SIGNERS]

    def _holding(self, entry: Entry, clip: str) -> Cluster | None:
        for threshold in self._thresholds:
            for cluster in self._clusters(entry, threshold):
                if any(self.agreement.samples[index].row["clip"] == clip for index in cluster):
                    return cluster
        return None

    def _label(self, index: int) -> str:
        return self.agreement.samples[index].row["gloss"]

    def _signers(self, cluster: Iterable[int], label: str | None = None) -> int:
        return len(
            {self.agreement.samples[index].signer for index in cluster if label in (None, self._label(index))}
        )
