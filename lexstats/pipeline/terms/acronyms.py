"""Finds the acronyms that the text defines in brackets: "blade element momentum (BEM)"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

import pyarrow as pa

from lexstats import languages
from lexstats.pipeline.job import Job
from lexstats.store.scripts import script

# Two to ten characters, two of them capitals: LLM, mRNA, R&D, GPT-4.
_ACRONYM = r"[a-z]{0,2}[A-Z][a-z0-9&/-]{0,3}[A-Z][A-Za-z0-9&/-]{0,6}"
_LATIN_WORDS = re.compile(r"[A-Za-zÀ-ɏ0-9][A-Za-zÀ-ɏ0-9&/' -]*")
_SMALL_WORDS = frozenset(["a", "and", "de", "for", "in", "of", "on", "the", "to", "&"])
_LONGEST_JAPANESE = 30
_SCHEMA = pa.schema({"acronym": pa.string(), "long_form": pa.string(), "freq": pa.int64()})


def store_acronyms(job: Job) -> None:
    """Fill the table of acronyms. Reads the temporary table `texts`."""
    pairs: Counter[tuple[str, str]] = Counter()
    japanese = defaultdict(list)
    brackets = job.session.rows(
        script("extraction/terms/brackets"), corpus_id=job.corpus.id, acronym=_ACRONYM
    )
    for before, inside in brackets:
        for acronym, text in _neighbours(before, inside):
            if long_form := spelt_out(acronym, text):
                pairs[acronym, long_form] += 1
            elif not languages.language(job.corpus.language).separator and not text[-1:].isascii():
                japanese[acronym].append(text)
    pairs.update(_japanese_pairs(job, japanese) if japanese else {})
    rows = [dict(zip(_SCHEMA.names, (*pair, freq), strict=True)) for pair, freq in pairs.items()]
    with job.session.lending(definitions=pa.Table.from_pylist(rows, _SCHEMA)):
        job.session.run(script("extraction/terms/acronyms"), corpus_id=job.corpus.id)


def _neighbours(before: str, inside: str) -> Iterator[tuple[str, str]]:
    """Each acronym at a bracket, with each text that may end in its long form."""
    items = [item.strip(' "「」') for item in re.split("[,;:、]|以下", inside)]
    acronyms = [item for item in items if re.fullmatch(_ACRONYM, item)]
    if len(acronyms) == 1:  # Several are a list of examples.
        acronym = re.sub("(?<=[A-Z])s$", "", acronyms[0])
        yield from ((acronym, text) for text in (before.rstrip(' "」'), *items))
    elif not acronyms and (ending := re.search(rf"(?<![\w-])({_ACRONYM}) ?$", before, re.ASCII)):
        yield ending[1], items[0]


def spelt_out(acronym: str, text: str) -> str | None:
    """The last words of `text`, if the acronym's letters can be taken from them."""
    letters = re.sub("[^a-z0-9]", "", acronym.lower())
    latin = _LATIN_WORDS.findall(text)
    if not latin or not text.endswith(latin[-1]):
        return None
    words = latin[-1].split()
    most = min(len(words), len(letters) + 3)
    endings = [words[-count:] for count in range(1, most + 1)]
    endings = [
        ending
        for ending in endings
        if ending[0][0].lower() == letters[0]
        and ending[0].lower() not in _SMALL_WORDS
        and not any(word.startswith(acronym) for word in ending)
    ]
    for fits in (_has_initials, _has_letters):
        for ending in endings:
            if fits(re.findall(r"[^\s/-]+", " ".join(ending).lower()), letters):
                return " ".join(ending)
    return None


def _has_initials(words: list[str], letters: str) -> bool:
    main_words = [word for word in words if word not in _SMALL_WORDS]
    return any("".join(word[0] for word in chosen) == letters for chosen in (words, main_words))


def _has_letters(words: list[str], letters: str) -> bool:
    """Whether the letters come in order, and take in the start of nearly every word: DNA."""
    main_words = [word for word in words if word not in _SMALL_WORDS]
    characters = iter("".join(words))
    return (
        all(letter in characters for letter in letters)
        and main_words[-1][0] in letters
        and sum(word[0] not in letters for word in main_words) <= (len(main_words) > 3)
        and len("".join(words)) > 2 * len(letters)
    )


def _japanese_pairs(job: Job, texts: dict[str, list[str]]) -> dict[tuple[str, str], int]:
    """No letters can be matched, so take the longest term in which most definitions end."""
    endings = {
        acronym: Counter(
            text[-length:]
            for text in defining
            for length in range(4, min(len(text), _LONGEST_JAPANESE) + 1)
        )
        for acronym, defining in texts.items()
    }
    rows = job.session.rows(
        "SELECT term FROM texts JOIN lexstats_built.candidates USING (candidate_id) "
        "WHERE corpus_id = $id AND segment_freq > 0 AND words > 1 "
        "AND term IN (SELECT unnest($endings::VARCHAR[]))",
        id=job.corpus.id,
        endings=[ending for counted in endings.values() for ending in counted],
    )
    terms = {term for (term,) in rows}
    pairs = {}
    for acronym, counted in endings.items():
        shared = [
            text for text in counted.keys() & terms if 2 * counted[text] > len(texts[acronym])
        ]
        # With a digit or in mixed case it is more often a product, given as an example.
        if shared and acronym.isalpha() and acronym.isupper():
            long_form = max(shared, key=lambda text: (len(text), text))
            pairs[acronym, long_form] = counted[long_form]
    return pairs
