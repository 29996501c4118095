"""Finds the words that spell out a short form, by the cheapest way to take its letters from them.

Initials cost nothing. Any other letter costs something, as does a word that gives no letter.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import inf

from lexstats.languages.language import Acronyms

# A letter that follows the last one taken, a consonant further on in the word, and a vowel.
_NEXT, _CONSONANT, _VOWEL = 0.3, 0.6, 0.8
# A word that gives letters but not its first.
_NO_INITIAL = 1.6
# What gives no letter: "of" or the numbers of a chemical, a part of a word, and a whole word.
_SMALL_WORD, _PART, _WORD = 0.1, 0.5, 1.1
# The last word is the head, and a comma seldom stands in a name unless "and" follows it.
_LAST_WORD, _COMMA = 0.6, 3.4

_LATIN = "A-Za-zÀ-ɏΑ-ω"
_LOWER = "a-zß-ÿα-ω"
# Read backwards from the end: Latin text, up to a mark that no name has within it.
_TAIL = re.compile(
    rf"(?:[{_LATIN}0-9&/'+,]+|[)\]][^()\[\]%]{{1,30}}[(\[]"
    r"| (?![.-])|-(?!-)|(?<! )\.| \.(?=[A-Z]\b))*"
)
_PARTS = re.compile(rf"[0-9]+|[A-Z]+(?![{_LOWER}])|[{_LATIN}][{_LOWER}Ā-ɏ]*(?:'s\b)?")
_WORD_OF = r"(?<!\w)%s(?![a-z]{2})"
_LAST_SIGN = re.compile("^(.{2,}?)([0-9]+|.)$")
_REPEATED = re.compile("([a-z])([2-4])")


def spelt_out(short: str, text: str, rules: Acronyms, *, whole: bool = False) -> str | None:
    """The last words of `text`, or with `whole` all of it, if they spell out the short form."""
    if len(text) <= len(short) + 2:
        return None
    letters = "".join(filter(str.isalnum, short)).lower()
    size = len(letters)
    tail = next(_TAIL.finditer(text[:-200:-1]))[0][::-1]
    words = tail.split()[-min(2 * size + 1, size + 5) :]
    if whole and " ".join(words) != text:
        return None
    # Most are plain initials, which need no search.
    initials = "".join([word[0] for word in words[-size:] if word[-1] != ","])
    if size > 1 and initials.lower() == letters:
        fits = [(0.0, size)]
    else:
        fits = sorted(_alignments(letters, words, _allowance(short, size), rules))
        for other in () if fits else _rereadings(letters):
            fits = sorted([*fits, *_alignments(other, words, _PART + _SMALL_WORD, rules)])
    for _, count in fits:
        name = " ".join(words[-count:]).rstrip(",")
        # A slash may part it from another name.
        other, _, rest = name.partition("/")
        if " " not in other and other[:1].lower() != letters[0] == rest[:1].lower():
            name = rest
        if (not whole or count == len(words)) and _is_name(short, name, rules):
            return name
    return None


def _rereadings(letters: str) -> set[str]:
    """Other ways to read a short form, which must fit closely."""
    return {
        _REPEATED.sub(lambda found: found[1] * int(found[2]), letters),  # W3C has three W's.
        _LAST_SIGN.sub(r"\2\1", letters),  # corrected QT (QTc)
        re.sub("(?<=...)[a-z]$", "", letters),  # The long form leaves out its head.
    } - {letters}


def _allowance(short: str, size: int) -> float:
    """Few letters fit by chance, and what has few capitals may be no short form at all."""
    if size == 1:
        return 0
    if sum(map(str.isupper, short)) > 1:
        return min(size, 5) + 0.3 if size > 2 else 1.5
    return 0.45 * size + 1.1 * (not short.isalpha() or not short[1:].islower())


def _alignments(
    letters: str, words: list[str], allowed: float, rules: Acronyms
) -> Iterator[tuple[float, int]]:
    """Each number of last words that can give all the letters, and how far under the limit."""
    rest = iter("".join(words).lower())
    if not all(letter in rest for letter in letters if letter not in "x0123456789"):
        return
    # By the number of letters still to be found, the least cost so far.
    costs = {len(letters): -allowed}
    for count, word in enumerate(reversed(words), 1):
        if word[-1] == "," and count > 1 and {"and", "&"}.isdisjoint(words[1 - count :]):
            costs = {left: cost + _COMMA for left, cost in costs.items()}
        for part, idle in _parts(word, rules):
            costs = _advanced(costs, letters, part, idle, rules.signs.get(part))
        if 0 in costs:
            yield costs.pop(0), count
        if not costs:
            return


@lru_cache(maxsize=50_000)
def _parts(word: str, rules: Acronyms) -> list[tuple[str, float]]:
    """From the last to the first, each with what it costs to take no letter from it."""
    parts = [part.lower() for part in reversed(_PARTS.findall(word))]
    if len(parts) == 1:
        return [(parts[0], _SMALL_WORD if parts[0] in rules.small_words else _WORD)]
    return [(p, _SMALL_WORD if len(p) < 3 or p in rules.small_words else _PART) for p in parts]


def _advanced(
    costs: dict[int, float], letters: str, part: str, idle: float, sign: str | None
) -> dict[int, float]:
    """The costs once one more part of a word has given some letters, or none."""
    after: dict[int, float] = {}
    for left, cost in costs.items():
        options = [(left, idle + _LAST_WORD * (left == len(letters)))]
        if left and letters[left - 1] == sign:
            options.append((left - 1, 0))
        for start in range(left - 1, -1, -1):
            if letters[start] not in part:
                break
            options.append((start, _price(letters[start:left], part, not start)))
        for rest, price in options:
            if cost + price <= after.get(rest, 0):
                after[rest] = cost + price
    return after


@lru_cache(maxsize=200_000)
def _price(letters: str, part: str, is_first: bool) -> float:
    """The cost of taking these letters from one word."""
    # The X of XML is heard at the start of "extensible".
    part = part[1:] if part.startswith("ex") and letters[0] == "x" else part
    cost, at = 0.0, -1
    for letter in letters:
        found = part.find(letter, at + 1)
        if found < 0:
            return inf
        if at < 0:
            cost += (found > 0) * _NO_INITIAL * (10 if is_first else 1)
        elif not letter.isdigit():
            cost += _NEXT if found == at + 1 else _VOWEL if letter in "aeiou" else _CONSONANT
        at = found
    return cost


def _is_name(short: str, long_form: str, rules: Acronyms) -> bool:
    """Whether it is a noun phrase, and says more than the short form does."""
    words = long_form.split()
    return (
        len(long_form) > len(short) + 2
        and not (short in long_form and re.search(_WORD_OF % re.escape(short), long_form))
        and long_form.count("(") == long_form.count(")")
        and long_form[0].isalnum()
        and words[0].lower() not in rules.small_words | rules.clause_words
        and words[-1] not in rules.small_words
        and rules.clause_words.isdisjoint(words)
    )
