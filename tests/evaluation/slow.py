"""Slow, obvious versions of the scores and of AP, from the public views."""

from collections import defaultdict
from math import log
from statistics import mean


def cells(db):
    """word -> context -> (freq, weight)"""
    found = defaultdict(dict)
    query = "SELECT word, context, freq, weight FROM word_contexts WHERE word_class = 'noun'"
    for word, context, freq, weight in db.sql(query).rows:
        found[word][context] = (freq, weight)
    return dict(found)


def contingency(context, words, pairs):
    table = dict.fromkeys([(1, 1), (1, 0), (0, 1), (0, 0)], 0)
    for first, second, label in pairs:
        table[int(context in words[first] and context in words[second]), label] += 1
    return table


def scores(context, words, pairs):
    table, n = contingency(context, words, pairs), len(pairs)
    p = {cell: count / n for cell, count in table.items()}
    p_f = {f: p[f, 0] + p[f, 1] for f in (0, 1)}
    p_s = {s: p[0, s] + p[1, s] for s in (0, 1)}
    members = sum((context in words[a]) + (context in words[b]) for a, b, s in pairs if s)
    f11, f10, f01, f00 = table.values()
    margins = (f11 + f01) * (f10 + f00) * (f11 + f10) * (f01 + f00)
    return {
        "df": sum(context in contexts for contexts in words.values()),
        "ts": 2 * f11 / members if members else 0,
        "mi": max((log(p[1, s] / (p_f[1] * p_s[s])) for s in (0, 1) if p[1, s]), default=None),
        "ig": sum(p[f, s] * log(p[f, s] / (p_f[f] * p_s[s])) for f, s in p if p[f, s]),
        "chi2": n * (f11 * f00 - f01 * f10) ** 2 / margins if margins else 0,
    }


def all_scores(words, pairs):
    return {c: scores(c, words, pairs) for c in {c for own in words.values() for c in own}}


def best(scored, name, count):
    def order(context):
        score = scored[context][name]
        return (score is None, -round(score or 0, 10), context)

    return set(sorted(scored, key=order)[:count])


def elite(scored):
    tops = (best(scored, name, len(scored) // 10) for name in ("df", "ts", "ig", "chi2"))
    return set.intersection(*tops)


def jaccard(words, first, second, kept=None):
    a, b = (
        {c: weight for c, (_, weight) in words[word].items() if kept is None or c in kept}
        for word in (first, second)
    )
    most = sum(max(a.get(c, 0), b.get(c, 0)) for c in a | b)
    return sum(min(a[c], b[c]) for c in a.keys() & b.keys()) / most if most else 0


def eleven_point(ranked, relevant):
    points = []
    for rank in range(1, len(ranked) + 1):
        found = len(relevant.intersection(ranked[:rank]))
        points.append((found, found / rank))
    return mean(
        max((p for found, p in points if 10 * found >= level * len(relevant)), default=0)
        for level in range(11)
    )


def average_precision(words, synonym_pairs, kept=None, queries=None):
    relevant = defaultdict(set)
    for first, second in synonym_pairs:
        relevant[first].add(second)
        relevant[second].add(first)
    precisions = []
    for query in queries or relevant:
        alike = {word: jaccard(words, query, word, kept) for word in words if word != query}
        ranked = sorted((w for w in alike if alike[w]), key=lambda w: (-round(alike[w], 7), w))
        precisions.append(eleven_point(ranked, relevant[query]))
    return mean(precisions)
