"""Make lexstats/data/english.parquet from WordNet 3.0 and english_words.txt.

    python -m scripts.make_english_lexicon [/usr/share/wordnet]

WordNet is Debian's wordnet-base. Only its lemmas, irregular forms and sense counts are used.
"""

import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from lexstats.analysis.english.lexicon import parse_readings
from lexstats.languages.english_lexicon import DATA

CLASSES = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
SINGLE_WORD = re.compile(r"[A-Za-z][A-Za-z-]*")
UNCHANGING = re.compile("(set|put|cut|hit|let|shut|split|spread|cast|cost|hurt|read|quit|shed)$")
# Each sense counts as this many uses, so that words never seen in SemCor have weights too.
SENSE_USES = 0.7
# The share of a lemma's uses that each form takes.
SHARES = {
    "NN": 0.7,
    "NNS": 0.3,
    "VB": 0.25,
    "VBP": 0.12,
    "VBZ": 0.12,
    "VBD": 0.15,
    "VBN": 0.25,
    "VBG": 0.12,
}
# Counts from a small general corpus are trusted only this far.
TEMPER = 0.75
READING = pa.struct(
    [("tag", pa.string()), ("weight", pa.float32()), ("strip", pa.int8()), ("ending", pa.string())]
)

# For each form and tag: its expected uses and its lemma.
Uses = dict[str, dict[str, tuple[float, str]]]


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # By class, the uses of each lemma. Nouns with capitals are of the class "name".
        self.uses: dict[str, Counter[str]] = defaultdict(Counter)
        counts = {}
        for line in self.lines("cntlist.rev"):
            key, _, count = line.split()
            lemma, _, sense = key.partition("%")
            kind, file, number = sense.split(":")[:3]
            place = (lemma, CLASSES[kind], int(file), int(number))
            counts[place] = counts.get(place, 0) + int(count)
        for word_class in ("noun", "verb", "adj", "adv"):
            for word, file, number in self.senses(word_class):
                lemma = word.lower()
                uses = SENSE_USES + counts.pop((lemma, word_class, file, number), 0)
                is_name = word_class == "noun" and word != lemma
                self.uses["name" if is_name else word_class][lemma] += uses

    def lines(self, name: str) -> list[str]:
        lines = (self.folder / name).read_text(encoding="utf-8").splitlines()
        return [line for line in lines if not line.startswith(" ")]

    def senses(self, word_class: str) -> Iterator[tuple[str, int, int]]:
        """Each single word of each synset, with the two numbers that identify the sense."""
        for line in self.lines(f"data.{word_class}"):
            _, file, _, size, *rest = line.split()
            for place in range(0, 2 * int(size, 16), 2):
                word = rest[place].partition("(")[0]
                if SINGLE_WORD.fullmatch(word):
                    yield word, int(file), int(rest[place + 1], 16)

    def irregular(self, word_class: str) -> dict[str, list[str]]:
        """The irregular forms of each lemma."""
        forms = defaultdict(list)
        for line in self.lines(f"{word_class}.exc"):
            form, *lemmas = line.split()
            for lemma in lemmas:
                if form != lemma and SINGLE_WORD.fullmatch(form):
                    forms[lemma].append(form)
        return forms


def syllables(word: str) -> int:
    return len(re.findall("[aeiou]+", word.removesuffix("e")))


def with_s(lemma: str) -> str:
    if re.search("(s|x|z|ch|sh)$", lemma):
        return lemma + "es"
    return re.sub("(?<=[^aeiou])y$", "ie", lemma) + "s"


def with_ending(lemma: str, ending: str) -> str:
    """Add -ed, -er, -est or -ing by the regular spelling rules."""
    if ending == "ing":
        return re.sub("(?<=[^eoy])e$", "", lemma) + ending
    return re.sub("(?<=[^aeiou])y$", "i", lemma).removesuffix("e") + ending


def noun_forms(lemma: str, irregular: list[str]) -> Iterator[tuple[str, str, float]]:
    yield lemma, "NN", SHARES["NN"]
    if len(lemma) < 2:
        return
    regular = re.sub("sis$", "ses", lemma) if lemma.endswith("sis") else with_s(lemma)
    plurals = {regular, *irregular, *([lemma[:-2] + "en"] if lemma.endswith("man") else [])}
    for plural in sorted(plurals):
        yield plural, "NNS", SHARES["NNS"]


def verb_forms(lemma: str, irregular: list[str]) -> Iterator[tuple[str, str, float]]:
    pasts = [form for form in irregular if not form.endswith(("ing", "s"))]
    participles = [form for form in pasts if re.search("([^a]n|ne|u[mn][gk]?)$", form)]
    if UNCHANGING.search(lemma):
        pasts.append(lemma)
    if lemma.endswith(("come", "run")):
        participles.append(lemma)
    forms = {
        "VB": [lemma],
        "VBP": [lemma],
        "VBZ": [with_s(lemma), *([lemma + "es"] if lemma.endswith("o") else [])],
        "VBG": [form for form in irregular if form.endswith("ing")],
        "VBD": [form for form in pasts if form not in participles]
        or [form for form in pasts if not form.endswith(("en", "wn"))],
        "VBN": participles or pasts,
    }
    for tag, spellings in forms.items():
        for form in spellings:
            yield form, tag, SHARES[tag]
    # Beside an irregular form the regular one may be real (worked, modeling), or belong to
    # another word (seed, staring).
    is_doubled = lemma + lemma[-1] + "ing" in irregular and syllables(lemma) == 1
    for tag, ending in (("VBG", "ing"), ("VBD", "ed"), ("VBN", "ed")):
        if not forms[tag] or (len(lemma) > 3 and not is_doubled):
            yield with_ending(lemma, ending), tag, SHARES[tag]


def adjective_forms(lemma: str, irregular: list[str]) -> Iterator[tuple[str, str, float]]:
    yield lemma, "JJ", 1
    is_short = syllables(lemma) == 1 or lemma.endswith("y")
    regular = [with_ending(lemma, ending) for ending in ("er", "est")] if is_short else []
    for form in irregular or regular:
        yield form, "JJS" if form.endswith("st") else "JJR", 0.05


def count_uses(wordnet: WordNet) -> Uses:
    uses: Uses = defaultdict(dict)
    inflections = {"noun": noun_forms, "verb": verb_forms, "adj": adjective_forms}
    for word_class, inflect in inflections.items():
        irregular = wordnet.irregular(word_class)
        for lemma, count in wordnet.uses[word_class].items():
            for form, tag, share in inflect(lemma, irregular[lemma]):
                uses[form][tag] = max(uses[form].get(tag, (0, "")), (count * share, lemma))
    for word_class, tag in (("adv", "RB"), ("name", "NNP")):
        for lemma, count in wordnet.uses[word_class].items():
            uses[lemma][tag] = (count, lemma)
    return uses


def refine(form: str, tags: dict[str, tuple[float, str]]) -> None:
    """Add the readings that a dictionary leaves to the grammar, and merge rival ones."""

    def count(tag: str) -> float:
        return tags.get(tag, (0, ""))[0]

    if "VBG" in tags:
        tags["GERUND"] = (count("NN") + 0.25 * count("VBG"), form)
        tags["JJ-ING"] = (0.15 * count("VBG"), form)
        tags.pop("NN", None)
    if "VBN" in tags and "VB" not in tags:
        tags["JJ-ED"] = (0.5 * count("VBN"), form)
    if "NN" in tags and "NNS" in tags and form.endswith("s"):
        # WordNet lists many plurals, such as "results" and "terms", as lemmas too.
        del tags["NN" if 3 * count("NNS") > count("NN") and not form.endswith("ics") else "NNS"]
    # Technical prose makes nouns of verbs freely.
    for verb, noun in (("VB", "NN"), ("VBZ", "NNS")):
        if verb in tags and noun not in tags and "NN" not in tags:
            tags[noun] = (min(0.03 * count(verb), 0.05), tags[verb][1])
    if list(tags) == ["NNP"]:
        tags["NN"] = (0.1 * count("NNP"), form)
    if "NNP" not in tags:
        total = sum(uses for uses, _ in tags.values())
        name = ("NNPS", tags["NNS"][1]) if "NNS" in tags else ("NNP", form)
        tags[name[0]] = (0.03 * total, name[1])


def reading(form: str, tag: str, weight: float, lemma: str) -> dict[str, object]:
    shared = max(size for size in range(len(lemma) + 1) if form.startswith(lemma[:size]))
    return {"tag": tag, "weight": weight, "strip": len(form) - shared, "ending": lemma[shared:]}


def weigh(form: str, tags: dict[str, tuple[float, str]]) -> list[dict[str, object]]:
    ranked = sorted(tags.items(), key=lambda item: (-item[1][0], item[0]))
    most = ranked[0][1][0]
    return [
        reading(form, tag, round(4 * TEMPER * math.log(uses / most)) / 4, lemma)
        for tag, (uses, lemma) in ranked
    ]


def listed_words() -> Iterator[tuple[str, list[dict[str, object]]]]:
    for line in Path(__file__).with_name("english_words.txt").read_text("utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        readings, _, words = line.partition(" = ")
        for word in words.split():
            form, _, lemma = word.partition(">")
            yield (
                form,
                [
                    reading(form, item["tag"], item["weight"], lemma or form)
                    for item in parse_readings(readings)
                ],
            )


def main(folder: str = "/usr/share/wordnet") -> None:
    lexicon = {}
    for form, tags in count_uses(WordNet(Path(folder))).items():
        refine(form, tags)
        lexicon[form] = weigh(form, tags)
    lexicon.update(listed_words())
    forms = sorted(lexicon)
    readings = pa.array([lexicon[form] for form in forms], pa.list_(READING))
    pq.write_table(
        pa.table({"form": forms, "readings": readings}),
        DATA / "english.parquet",
        compression="zstd",
        compression_level=15,
    )
    print(f"{len(forms):,} forms")


if __name__ == "__main__":
    main(*sys.argv[1:])
