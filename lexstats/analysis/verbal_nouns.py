"""Finds the Japanese nouns that are made from verbs. IPADIC lacks many, such as 埋め込み."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.analysis.annotations import matches, type_table

# These join clauses, or follow a verb's stem, far more often than they are part of a term.
_CLAUSE_VERBS = "する|なる|ある|いる|できる|出来る|行う|行なう|用いる|含む|含める|加える|基づく"
_PARTICLES = "を|の|が|は|も|と|や|へ|から|で|による|として|について"
_NOUN = "名詞-(?:一般|サ変接続|固有名詞|接尾-一般|接尾-サ変).*"


def with_verbal_nouns(
    types: pa.Table,
    type_ids: NDArray[np.int32],
    spaced: NDArray[np.bool_],
    firsts: NDArray[np.intp],
) -> tuple[pa.Table, NDArray[np.intp]]:
    """Give new types to the continuative forms that are used as nouns, changing `type_ids`.

    One that MeCab has cut in two, as 埋め and 込み, is made whole. The caller drops the second
    halves, whose positions are given.
    """
    forms, tags = types["form"].combine_chunks(), types["tag"].combine_chunks()
    is_stem = matches(tags, "^動詞-自立/連用形$") & matches(forms, r"^\p{Han}.|^...")
    is_stem &= ~matches(types["lemma"].combine_chunks(), f"^(?:{_CLAUSE_VERBS})$")
    at = np.flatnonzero(is_stem[type_ids])
    is_first = np.zeros(len(type_ids) + 1, np.bool_)
    is_first[firsts] = is_first[-1] = True

    def before(column: pa.Array, pattern: str) -> NDArray[np.bool_]:
        return matches(column, f"^(?:{pattern})$")[type_ids[at - 1]] & ~is_first[at]

    def after(column: pa.Array, pattern: str) -> NDArray[np.bool_]:
        following = type_ids.take(at + 1, mode="clip")
        return matches(column, f"^(?:{pattern})$")[following] & ~is_first[at + 1]

    # In データを読み込み処理する it has an object, so it is a verb.
    is_free = ~before(forms, "を|に|が|へ|で|て|から|お|ご")
    is_marked = after(tags, "助詞.*") & (after(forms, _PARTICLES) | after(forms, "に") & is_free)
    is_half = after(tags, _NOUN) & after(forms, "込み|付け|出し|上げ|合わせ|替え|換え")
    opens_compound = after(tags, _NOUN) & ~after(forms, "方|次第") & is_free
    ends_compound = before(tags, _NOUN) & ~spaced[at] & (is_first[at + 1] | after(tags, "記号.*"))
    chosen = is_marked | is_half | opens_compound | ends_compound
    chosen |= np.isin(at + 1, at[chosen]) & ~is_first[at + 1]  # 焼き, before 戻し温度
    at, is_half = at[chosen], is_half[chosen]
    halves = np.where(is_half, type_ids.take(at + 1, mode="clip"), -1)
    nouns, new_ids = np.unique(np.column_stack([type_ids[at], halves]), axis=0, return_inverse=True)
    type_ids[at] = len(types) + new_ids.ravel()
    texts = ["".join(forms[id].as_py() for id in ids if id >= 0) for ids in nouns.tolist()]
    rows = [(text, text, "NOUN", "名詞-一般", "ipadic") for text in texts]
    return pa.concat_tables([types, type_table(rows)]), at[is_half] + 1
