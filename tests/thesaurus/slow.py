"""Slow, obvious versions of the thesaurus's formulas, on dictionaries."""

from collections import Counter, defaultdict
from math import log, sqrt


def dependency_counts(conllu):
    """N(w,c) for the nouns of a CoNLL-U text."""
    counts = Counter()
    for block in conllu.strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines()]
        tokens = {row[0]: row for row in rows if row[0].isdigit()}
        for token in tokens.values():
            head, label = tokens.get(token[6]), token[7]
            if head is None or label == "punct":
                continue
            if token[3] in ("NOUN", "PROPN"):
                counts[lemma(token), f"({label} {lemma(head)} *)"] += 1
            if head[3] in ("NOUN", "PROPN"):
                counts[lemma(head), f"({label} * {lemma(token)})"] += 1
    return counts


def lemma(token):
    return (token[1] if token[2] == "_" else token[2]).lower()


def margins(counts):
    words, contexts = Counter(), Counter()
    for (word, context), freq in counts.items():
        words[word] += freq
        contexts[context] += freq
    return words, contexts


def threshold(counts, least):
    words, contexts = margins(counts)
    return {(w, c): n for (w, c), n in counts.items() if min(words[w], contexts[c]) >= least}


def pmi(counts, power=1):
    words, contexts = margins(counts)
    total = sum(freq**power for freq in contexts.values())
    return {
        (w, c): log(n * total / (words[w] * contexts[c] ** power)) for (w, c), n in counts.items()
    }


def vectors(weights):
    rows = defaultdict(dict)
    for (word, context), weight in weights.items():
        if weight > 0:
            rows[word][context] = weight
    return rows


def similarity(a, b, measure):
    shared = sorted(a.keys() & b.keys())
    if not shared:
        return 0
    if measure == "jaccard":
        largest = sum(max(a.get(c, 0), b.get(c, 0)) for c in sorted(a | b))
        return sum(min(a[c], b[c]) for c in shared) / largest
    if measure == "lin":
        return sum(a[c] + b[c] for c in shared) / (sum(a.values()) + sum(b.values()))
    lengths = sum(x * x for x in a.values()) * sum(x * x for x in b.values())
    return sum(a[c] * b[c] for c in shared) / sqrt(lengths)


def similarities(rows, measure):
    """Each word's positive similarities to the other words."""
    return {
        word: {
            other: value
            for other in rows
            if other != word and (value := similarity(rows[word], rows[other], measure))
        }
        for word in rows
    }


def rescaled(plain, terms, totals):
    """The default recipe's similarities, for words in the Latin alphabet."""

    def scale(word):
        nearest = sorted(
            (v for other, v in plain[word].items() if other not in terms), reverse=True
        )
        crowding = sum(nearest[:20]) / 20
        trust = totals[word] / (totals[word] + 5) * (0.75 if word in terms else 1)
        return 0.15 / (0.02 + crowding) / sqrt(0.13) * trust

    def stem(word):
        return (word.lower().split()[-1],) if word in terms else word[:4].lower()

    def score(a, b):
        is_kin = stem(a) == stem(b)
        x = plain[a][b] * scales[a] * scales[b] * (1.5 if is_kin else 1)
        return x / (1 + x)

    scales = {word: scale(word) for word in plain}

    def is_part(a, b):
        return f" {a} ".lower().replace("-", " ") in f" {b} ".lower().replace("-", " ")

    return {
        a: {b: score(a, b) for b in others if not (is_part(a, b) or is_part(b, a))}
        for a, others in plain.items()
    }
