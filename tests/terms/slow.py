"""The terminology measures, computed the slow and obvious way from a list of segments."""

from collections import Counter, defaultdict
from itertools import groupby
from math import log, log2, prod, sqrt


def head_final_segments(sentence, is_noun, is_modifier):
    """The longest runs {noun | modifier}* noun."""
    run = []
    for token in [*sentence, None]:
        if token is not None and (is_noun(token) or is_modifier(token)):
            run.append(token)
            continue
        while run and not is_noun(run[-1]):
            run.pop()
        if run:
            yield run
        run = []


def free_segments(sentence, is_noun, is_modifier):
    """The longest runs of nouns and modifiers, in any order, that have a noun."""
    for _, run in groupby(sentence, lambda token: is_noun(token) or is_modifier(token)):
        if any(map(is_noun, run := list(run))):
            yield run


def is_japanese_noun(tag):
    """By the paper's rule, for an IPADIC tag with its conjugation form after a slash."""
    main, kind = [*tag.split("/")[0].split("-"), ""][:2]
    return main in ("感動詞", "未知語") or (
        main == "名詞" and kind not in ("非自立", "代名詞", "接尾")
    )


def is_japanese_modifier(tag):
    if tag.startswith("形容詞"):
        return tag.partition("/")[2] not in ("連用テ接続", "基本形")
    return tag.startswith(("接頭詞-名詞接続", "名詞-接尾"))


def parts(words, longest):
    return [
        words[start:stop]
        for start in range(len(words))
        for stop in range(start + 1, min(len(words), start + longest) + 1)
    ]


def measures(segments, max_words, smoothing="none"):
    """A dictionary of measures for each candidate, which is a tuple of words."""
    freq = Counter(part for segment in segments for part in parts(segment, max_words + 1))
    total, whole = sum(map(len, segments)), Counter(segments)
    up, low, containers = defaultdict(list), defaultdict(list), defaultdict(list)
    for longer in freq:
        up[longer[1:]].append(longer)
        low[longer[:-1]].append(longer)
        if len(longer) <= max_words:
            for part in set(parts(longer, len(longer) - 1)):
                containers[part].append(freq[longer])

    def mass(candidates):
        return sum(freq[candidate] for candidate in candidates)

    def last_p(words):
        history = words[:-1]
        if not history:
            return freq[words] / total
        kinds = len(low[history]) + (mass(low[history]) < freq[history])
        if smoothing == "witten-bell":
            return (freq[words] + kinds * last_p(words[1:])) / (freq[history] + kinds)
        return (freq[words] - 0.75 + 0.75 * kinds * last_p(words[1:])) / freq[history]

    def p(words):
        if smoothing == "none":
            return freq[words] / total
        return prod(last_p(words[:stop]) for stop in range(1, len(words) + 1))

    def con(words):
        return p(words) * log(p(words) / prod(freq[word,] / total for word in words))

    reach = {word: sqrt((1 + mass(up[word])) * (1 + mass(low[word]))) for word in low[()]}
    found = {}
    for words, count in freq.items():
        if len(words) > max_words:
            continue
        pre, suc = sum(map(con, up[words])), sum(map(con, low[words]))
        delta_p, delta_s = mass(up[words]) / count, mass(low[words]) / count
        cxt, app = pre + suc - (delta_p + delta_s) * con(words), -p(words) * log(p(words))
        nested = sum(containers[words]) / len(containers[words]) if containers[words] else 0
        found[words] = {
            "words": len(words),
            "freq": count,
            "con": con(words),
            "app": app,
            "pre": pre,
            "suc": suc,
            "delta_p": delta_p,
            "delta_s": delta_s,
            "cxt": cxt,
            "imp": cxt + app,
            "imp_star": cxt + con(words),
            "c_value": log2(len(words) + 1) * (count - nested),
            "flr": whole[words] * prod(reach[word,] for word in words) ** (1 / len(words)),
            "is_listed": all(freq[longer] < count for longer in up[words] + low[words]),
        }
    return found
