"""Japanese."""

from __future__ import annotations

import re
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

from lexstats.languages.language import NOUNS, Acronyms, Definitions, Language

if TYPE_CHECKING:
    import sudachipy

# Modifiers that point, count, compare or judge, and so name no kind of thing.
_VAGUE = """
本 各 同 当 全 両 諸 某 約 計 現 元 旧 翌 ご お 御 他 別 今回 今後 今年 近年 昨今 現在 従来 既存
先行 提案 上記 下記 前述 後述 以下 以上 以前 以降 当該 該当 当時 当初 最近 最初 最後 最新 一部
全て すべて 多く 多数 複数 様々 さまざま 同様 同一 同年 翌年 通常 普通 実際 主 主要 新た 重要 必要
十分 適切 特定 任意 具体 一つ ひとつ それぞれ 場合
"""
# Nouns for the text itself, for the work that it reports, and for things of any kind.
_GENERAL = """
研究 論文 稿 報告 発表 手法 方法 方式 アプローチ 実験 結果 考察 検討 検証 調査 分析 議論 比較 確認
目的 目標 課題 問題 背景 概要 詳細 説明 紹介 参照 参考 文献 脚注 注釈 出典 関連 項目 外部 リンク
図 表 章 節 例 ページ 一覧 内容 部分 全体 対象 範囲 種類 程度 状況 状態 場所 時点 時期 期間 理由
原因 影響 効果 効率 有効 有用 妥当 可能 不可能 困難 容易 一般 基本 最終 定量 定性 包括 代表 典型
本質 実用 多様 特徴 傾向 観点 側面 知見 意義 関係 違い 変化 変更 追加 向上 改善 改良 低下 増加
減少 発展 性能 利用 使用 活用 適用 採用 導入 実施 実現 作成 構築 提供 存在 発生 対応 開始 終了
注意 注目 期待 示唆 自分 自身 人々 必須 規模 精度 的 性 化
"""
_TERM_WORDS = {
    "classifier": """
        型 軸 次 次元 相 値 層 進 進数 輪 極 価 項 級 段 段階 世代 要素 端子 気筒 サイクル 自由
    """,
    "measure": """
        年 年度 年間 年代 世紀 月 ヶ月 か月 カ月 週 週間 日 日間 時 時間 分 分間 秒 歳 円 ドル 割 倍
        人 名 個 台 件 回 度 本 枚 冊 点 位 番 号 章 節 条 行 列 つ 社 国 語 文 文字 問 種
        種類 ページ 箇所 か所 以上 以下 未満 程度 以内 以降 万 億 千 百
    """,
    "action": "> →",
    "control": "ボタン メニュー タブ ダイアログ アイコン 欄 クリック タップ 選択 押す 押下 > →",
}
# Suffixes that follow a term and are no part of it.
_BREAK = """
等 ら たち 達 ごと 毎 同士 自体 以外 以内 側 氏 さん 様 殿 頃 ごろ 目 そう がち ぶり 通り どおり
どうし 群 無し なし
"""
# A long form may have 群 and 全: 睡眠時無呼吸症候群, 全地球測位システム.
_OUTSIDE_NAMES, _BEFORE_NAMES = set(_BREAK.split()) - {"群"}, set(_VAGUE.split()) - {"全"}
# In 販売価格(USD) and 出力形式(PDF) the bracket says which, and names nothing.
_ATTRIBUTES = """
価格 金額 額 料金 料 費 費用 代 単価 定価 原価 高 売上 収益 残高 予算 合計 通貨 時間 時刻 日時 日付
期限 地 国 地域 先 元 住所 拠点 単位 量 重 さ 寸法 サイズ 速度 温度 形式 フォーマット 方式 規格
種類 区分 形態 方法 手段 名 名称 コード ファイル 資料 書類 版 環境 部署 部門 担当 担当者 端子 条件
例 種別 設定 手法 製品 機種 型番 会社 解像度 電圧 容量 都市 支店
"""
# The kana that start a loanword, and the letters that its original may start with.
_INITIALS = {
    "アイウエオ": "aeiouwy",
    "カキクケコ": "ckq",
    "サシスセソ": "sct",
    "タチツテト": "tc",
    "ナニヌネノ": "nk",
    "ハヒヘホ": "hw",
    "フ": "fph",
    "マミムメモ": "m",
    "ヤユヨ": "yue",
    "ラリルレロ": "lrw",
    "ワ": "wo",
    "ガギグゲゴ": "g",
    "ザジズゼゾ": "zjgdx",
    "ダデド": "d",
    "バビブベボヴ": "bv",
    "パピプペポ": "p",
}
_ACRONYMS = Acronyms(
    opening="(?:以下|以降|以後|略称|通称|略して|英語?)(?:では|は)?[、,: ]*"
    "(?:本.{1,3}(?:では|において)[、,]?)?(?:単に)?",
    closing=" ?と(?:いう|いいます|言う|言います|呼ぶ|呼びます|する|します|[略記称].*|表記.*)。?",
    cue="の(?:略|頭文字)",
    statement=r'(?P<short>[A-Za-z0-9&/-]+)[」"]? ?と?は[、,]? ?[「"]?(?P<long>[^、「」"]+?)[」"]? ?'
    "の(?:略|頭文字)",
    attribute=f"(?:{'|'.join(_ATTRIBUTES.split())})$",
)

_SETTING = "(?:[^、,。]{1,25}(?:において|における|で(?:いう|言う)|では)[、,]? ?|ここで[、,]? ?)?"
_TERM = r'[「『"]?(?P<term>[^、,。「」『』()"]{1,40}?)[」』"]? ?(?:\([^()]*\))? ?'
_END = "[。.]?$"
_IS = f"(?:です|である|だ|であり[、,].*|(?<!こと)(?<!の)で[、,].*|(?<=のこと)で[、,].*){_END}"
_MEANS = "を(?:いう|いいます|言う|言います|指す|指します|さす|さします|意味する|意味します)"
_NOUN = "[ァ-ヴー一-鿿A-Za-z0-9 ・/-]"
# A verb, or "for", and then the noun that it narrows: 接続を記述したファイル.
_NARROWED = (
    f"(?:[うくぐすつぬぶむるた]|ための|用の|あたりの|ない)"
    f"(?:(?:{_NOUN}+や|{_NOUN}*(?:形式|型|状)の)?{_NOUN}+|もの|こと|仕組み)"
)
# These only look like verbs, and an entry with one tells what a command does: Xに関する情報閲覧.
_NO_VERB = f"(?!.*(?:による|に関する|に対する|における|という|なく){_NOUN}+{_END})"
# Any character but a は that starts another topic, as that of または and はんだ does not.
_SAME_TOPIC = "(?:[^は]|(?<=また|るい|しく)は|(?<=[又、をのが])は)"
_KIND_OF = "(?:のこと|の[一1] ?種|の総称|の集合|の集まり)"
# What is said with these is a judgement, or part of the grammar.
_JUDGING = """
可能 必要 必須 重要 不可欠 有効 有用 便利 困難 簡単 容易 十分 同じ 同様 不要 無効 予定 課題 問題
はず べき 場合 状態 傾向 最中 一方 可能性 必要性 時点 目的 理由 結果 原因 存在 禁止 危険 的 中 点
上 時 際 後 前 程度 次第
"""
_DEFINITIONS = Definitions(
    cue="とは|をいう|】|は.*(?:です|である|だ|であり|で[、,]|を(?:い[うい]|言|指|さ[すし]|意味))"
    "|と(?:呼|い[うい]|言|定義)|[:—…]| [-–] ",
    sentences=(
        (
            "stated",
            f"{_SETTING}{_TERM}(?:とは|というのは)"
            "(?![、,]? ?(?:異な|違|言え|いえ|限ら|別|対照|何|なに|ど[のうん]|無関係|関係|もう))"
            f".{{5,}}(?:{_IS}|{_MEANS}{_END}|(?:[ァ-ヴー一-鿿]|こと|もの){_END})",
        ),
        (
            "stated",
            f"{_SETTING}{_TERM}は{_SAME_TOPIC}{{5,}}"
            f"(?:(?<!こと){_MEANS}|のこと(?:です|である|だ)?){_END}",
        ),
        ("stated", f"(?P<term>[ァ-ヴー一-鿿]{{2,20}}) {_SAME_TOPIC}{{5,}}をいう{_END}"),
        ("described", f"{_SETTING}{_TERM}は{_SAME_TOPIC}{{3,}}?(?:{_NARROWED}|{_KIND_OF}) ?{_IS}"),
        (
            "named",
            f"(?!これ|それ|この|その|こう|そう){_SAME_TOPIC}{{6,}}[^れ]を[、,]? ?{_TERM}と"
            f"(?:呼ぶ|呼びます|呼んでいます|いう|いいます|言う|言います|定義する|定義します){_END}",
        ),
    ),
    doubt="[?:]$|この|これ|その他|以下の|次の|上記|下記|とても|非常に|は[、,]?(?:また|通常)|"
    f"(?<![一-鿿])(?:{'|'.join(_JUDGING.split())})(?:です|である|だ|で[、,]|であり)|"
    "(?:可能|必要|的|中)(?:です|である)",
    phrase=f"{_NO_VERB}{_SAME_TOPIC}{{3,}}"
    f"(?:(?:{_NARROWED}|{_KIND_OF})(?:です|である)?|{_MEANS}){_END}",
    fragment=f".{{4,}}(?:(?:{_NOUN}|[)みりきし]|もの|こと)(?:です|である)?|{_MEANS}){_END}",
    reference=".{0,30}参照[。.]?$",
    title="(?:(?:第.{1,3}[条章節]|付録 ?.?)[ .:]*)?[(【]?"
    "(?:用語(?:集|一覧|解説|の?(?:定義|説明|意味)|及び定義|と定義)?|定義|略語(?:集|一覧)?)[)】]?",
    headers=("用語名?|語句|単語|略語|略称", "定義|意味|説明|解説|内容|正式名称"),
    labels="注 注記 備考 警告 ヒント メモ 補足 回答 質問 対処 対策 デフォルト デフォルト値 既定値 "
    "引数 戻り値 名前 値 出力 入力 件名 本稿 本研究 本論文 本書 本章 前者 後者 答え",
)

# Sudachi refuses a text of some 49,000 bytes, and no phrase comes near that.
_LONGEST = 10_000
_ONE_AT_A_TIME = Lock()
_NOMINAL, _INFLECTED = ("名詞", "形状詞"), ("動詞", "形容詞")
_is_katakana = re.compile("[ァ-ヴー]+").fullmatch


class Japanese(Language):
    """Sudachi's dictionary joins the spellings: サーバ and サーバー, 問合せ and 問い合わせ."""

    def key(self, form: str, lemma: str, pos: str, tag: str = "") -> str:
        if pos in NOUNS:
            lemma = form if "人名" in tag else "".join(map(_normal_noun, self.parts(form))) or form
            lemma = self.singular(lemma)
        elif pos in ("VERB", "AUX", "ADJ"):
            lemma = _normal(lemma, _INFLECTED)
        return super().key(form, lemma, pos)

    def base(self, form: str, lemma: str, pos: str) -> str:
        return self.spelling(lemma) if lemma != form else ""

    def split(self, phrase: str) -> list[str]:
        pieces = re.findall(r"[!-~À-ɏ]+|[^\s!-~À-ɏ]+", phrase)
        return [
            word
            for piece in pieces
            for word in ([piece] if piece[0] <= "ɏ" else [m.surface() for m in _morphemes(piece)])
        ]

    def singular(self, word: str) -> str:
        """LLMs is LLM."""
        return re.sub("(?<=[A-Z]{2})s$", "", word) if word[-1:] == "s" else word

    def initials(self, word: str) -> str:
        found = (letters for kana, letters in _INITIALS.items() if word[0] in kana)
        return word[0].lower() if word.isascii() else next(found, "")

    def last_compound(self, text: str, least: int = 0) -> list[str]:
        words: list[str] = []
        text = self.without_padding(text[-50:])
        for morpheme in reversed(list(_morphemes(text))):
            word, tag = morpheme.surface(), morpheme.part_of_speech()
            is_stem = tag[0] == "動詞" and tag[5].startswith("連用形") and len(word) > 2
            is_noun = is_stem or tag[0] in (*_NOMINAL, "接頭辞", "接尾辞") or word in ("-", "・")
            if word == "な" and 0 < len(words) < least:  # 持続可能な開発目標
                first = self.last_compound(text[: morpheme.begin()])
                if first[1:] == ["可能"] and first[0] not in _GENERAL.split():
                    return [*first, word + words[0], *words[1:]]
            if not is_noun or word in _OUTSIDE_NAMES or "." in word:
                break
            words.insert(0, word)
        while words and (words[0] in _BEFORE_NAMES or not words[0][:1].isalnum()):
            del words[0]
        return [] if "".join(words).isascii() else words

    def headword(self, word: str) -> str:
        morphemes = _morphemes(word)
        tag = morphemes[0].part_of_speech() if len(morphemes) == 1 else ("",) * 6
        # A verb's continuative form is a noun in a term: 埋め込み.
        if tag[0] in _INFLECTED and not tag[5].startswith(("連用形", "語幹")):
            return morphemes[0].normalized_form()
        return super().headword(word)

    def is_ordinary(self, word: str) -> bool:
        return min(word) > "~" and not any(m.is_oov() for m in _morphemes(word))

    def uninflected(self, word: str) -> list[str]:
        return [word[: last.begin()] + last.dictionary_form() for last in [*_morphemes(word)][-1:]]

    def parts(self, word: str) -> list[str]:
        """IPADIC leaves a compound in katakana whole if it lacks a part."""
        if len(word) < 6 or not _is_katakana(word):
            return super().parts(word)
        parts = [m.surface() for m in _morphemes(word) if not m.is_oov() and len(m.surface()) > 2]
        return parts if "".join(parts) == word else [word]

    def synonym_groups(self, word: str) -> list[int]:
        morphemes = _morphemes(word)
        return morphemes[0].synonym_group_ids() if len(morphemes) == 1 else []

    def without_auxiliaries(self, phrase: str) -> list[str]:
        """解析しました is 解析する, and then 解析."""
        morphemes = list(_morphemes(phrase))
        tags = [morpheme.part_of_speech() for morpheme in morphemes]
        kept = len(tags)
        while kept > 1 and (
            tags[kept - 1][0] == "助動詞"
            or tags[kept - 1][1] == "接続助詞"
            or (tags[kept - 1][1] == "非自立可能" and tags[kept - 2][1] == "接続助詞")
        ):
            kept -= 1
        if not tags or tags[0][0] in ("助詞", "助動詞"):
            return []
        last = morphemes[kept - 1]
        before = phrase[: last.begin()]
        shorter = [before + last.dictionary_form() if kept < len(tags) else phrase]
        return shorter + [before] * bool(before and last.normalized_form() in ("為る", "出来る"))


def _normal_noun(word: str) -> str:
    return _normal(word, _NOMINAL)


def _normal(word: str, classes: tuple[str, ...]) -> str:
    """Alone, a word may be taken for another class, or for several; then nothing is known of it."""
    if len(word) > 1 and not word.isascii():
        morphemes = _morphemes(word)
        tag = morphemes[0].part_of_speech() if len(morphemes) == 1 else ("",)
        if tag[0] in classes and "人名" not in tag:
            return morphemes[0].normalized_form()
    return word


def _morphemes(text: str) -> sudachipy.MorphemeList:
    with _ONE_AT_A_TIME:  # A tokenizer refuses a second thread.
        return _tokenizer().tokenize(text[:_LONGEST])


@cache
def _tokenizer() -> sudachipy.Tokenizer:
    import sudachipy

    return sudachipy.Dictionary(dict="small").tokenizer(sudachipy.SplitMode.C)


LANGUAGE = Japanese(
    "ja",
    "Japanese",
    separator="",
    script="ぁ-ゖァ-ヺｦ-ﾝ一-鿿",
    compounding="ァ-ヴーｦ-ﾟ",
    analyzer="mecab",
    tagset="ipadic",
    grammar="japanese",
    term_words=_TERM_WORDS,
    is_head_final=True,
    is_head_final_in_paper=True,
    has_postpositions=True,
    dictionary="Sudachi",
    negations=("非", "不", "無", "未", "反", "逆"),
    relation_patterns={
        "renamed": ("X は|を 、? Y と? も|とも 呼ぶ|いう|言う", "X ( または|別名|別称 :? Y )"),
        "alternated": ("X 、? または|又は|あるいは|もしくは Y", "X ( Y )"),
        "listed": ("X と|や|、|・|および|及び Y",),
        "contrasted": ("X から Y へ|まで", "X だ|で は ない 、? Y", "X より も? Y"),
        "exemplifies": ("X など|等 の Y", "X といった Y"),
    },
    light_verbs="する ある いる なる できる",
    general_words={"vague": _VAGUE, "general": _GENERAL, "break": _BREAK},
    acronyms=_ACRONYMS,
    definitions=_DEFINITIONS,
    example_length=(20, 55, 120),
)
