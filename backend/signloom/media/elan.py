"""Readings as an ELAN annotation file, with a tier each for English, glosses and non-manual markers."""

from collections.abc import Sequence
from datetime import UTC, datetime
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from signloom.core.reading import Reading
from signloom.media.captions import cues

SCHEMA = {
    "xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
    "xsi:noNamespaceSchemaLocation": "http://www.mpi.nl/tools/elan/EAFv3.0.xsd",
}


def elan(sentences: Sequence[Reading], video: Path) -> bytes:
    """A sign that is not sure has its best guess in brackets, with a question mark."""
    signs = [sign for sentence in sentences if sentence.status != "no_signing" for sign in sentence.signs]
    tiers = {
        "English": cues(sentences),
        "Gloss": [(sign.start, sign.end, sign.gloss if sign.sure else f"[{sign.gloss}?]") for sign in signs],
        "Face": [(sign.start, sign.end, ", ".join(sign.face)) for sign in signs if sign.face],
    }
    now = datetime.now(UTC).isoformat(timespec="seconds")
    root = Element("ANNOTATION_DOCUMENT", SCHEMA, AUTHOR="Signloom", DATE=now, FORMAT="3.0", VERSION="3.0")
    SubElement(
        SubElement(root, "HEADER", MEDIA_FILE="", TIME_UNITS="milliseconds"),
        "MEDIA_DESCRIPTOR",
        MEDIA_URL=video.resolve().as_uri(),
        RELATIVE_MEDIA_URL=f"./{quote(video.name)}",
        MIME_TYPE=guess_type(video)[0] or "video/*",
    )
    times = SubElement(root, "TIME_ORDER")

    def slot(seconds: float) -> str:
        name = f"ts{len(times) + 1}"
        SubElement(times, "TIME_SLOT", TIME_SLOT_ID=name, TIME_VALUE=str(round(1000 * seconds)))
        return name

    for name, spans in tiers.items():
        tier = SubElement(root, "TIER", LINGUISTIC_TYPE_REF="timed", TIER_ID=name)
        for start, end, text in spans:
            ids = {"ANNOTATION_ID": f"a{len(times) // 2 + 1}"}
            ids |= {"TIME_SLOT_REF1": slot(start), "TIME_SLOT_REF2": slot(end)}
            aligned = SubElement(SubElement(tier, "ANNOTATION"), "ALIGNABLE_ANNOTATION", ids)
            SubElement(aligned, "ANNOTATION_VALUE").text = text
    SubElement(root, "LINGUISTIC_TYPE", LINGUISTIC_TYPE_ID="timed", TIME_ALIGNABLE="true")
    indent(root)
    return tostring(root, "UTF-8", xml_declaration=True)
