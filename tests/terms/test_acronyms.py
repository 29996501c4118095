"""Acronyms and their long forms."""

import pytest

from lexstats.analysis.normalise import normalise
from lexstats.languages import language
from lexstats.pipeline.terms.acronyms import find_acronyms, listed_acronym


def pairs(code, *sentences):
    found = find_acronyms(map(normalise, sentences), language(code))
    return [f"{short}={long_form}" for short, long_form in found]


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        ("Join the American Automobile Association (AAA).", "AAA=American Automobile Association"),
        ("It is made of deoxyribonucleic acid (DNA).", "DNA=deoxyribonucleic acid"),
        ("A low cost of energy (COE) helps.", "COE=cost of energy"),
        ("Use horizontal-axis wind turbines (HAWTs).", "HAWT=horizontal-axis wind turbines"),
        ("It uses Extensible Markup Language (XML).", "XML=Extensible Markup Language"),
        ("Fear cross-site scripting (XSS).", "XSS=cross-site scripting"),
        ("Turn on two-factor authentication (2FA).", "2FA=two-factor authentication"),
        ("Use the 20-item Toronto Scale (TS-20).", "TS-20=20-item Toronto Scale"),
        ("The odds ratio (OR = 2.3) is high.", "OR=odds ratio"),
        ("It is 60 beats per minute (bpm).", "bpm=beats per minute"),
        ("It is peer-to-peer (P2P).", "P2P=peer-to-peer"),
        ("Ask the World Wide Web Consortium (W3C).", "W3C=World Wide Web Consortium"),
        ("Query the Domain Name System (or DNS).", "DNS=Domain Name System"),
        ("Query the Domain Name System, or DNS, first.", "DNS=Domain Name System"),
        ("Query the Domain Name System (DNS for short).", "DNS=Domain Name System"),
        ('Sign the service agreement (hereinafter "SA").', "SA=service agreement"),
        ('Sign the Master Sales Agreement (the "MSA").', "MSA=Master Sales Agreement"),
        ("Query the Domain Name System (i.e., DNS).", "DNS=Domain Name System"),
        ("Query the Domain Name System (short: DNS).", "DNS=Domain Name System"),
        ("Query the Domain Name System, also known as DNS.", "DNS=Domain Name System"),
        ("Query the Domain Name System [12] (DNS).", "DNS=Domain Name System"),
        ("Query the Domain Name System's (DNS) root.", "DNS=Domain Name System"),
        ('Sign a Master Sales Agreement (each, an "MSA").', "MSA=Master Sales Agreement"),
        ("It has a virtual private network [VPN].", "VPN=virtual private network"),
        ("The value of this process is Path MTU (PMTU).", "PMTU=Path MTU"),
        ("It uses multicast DNS (mDNS).", "mDNS=multicast DNS"),
        ("The IWW (Industrial Workers of the World) met.", "IWW=Industrial Workers of the World"),
        ("RAM stands for random-access memory.", "RAM=random-access memory"),
        ("It rose (adjusted odds ratio [AOR], 4.1).", "AOR=adjusted odds ratio"),
        ("Ask Research and Development (R&D; see below).", "R&D=Research and Development"),
        ("We gave them methotrexate (MTX, 5 mg).", "MTX=methotrexate"),
        ("Health, Safety and Environment (HSE) rules.", "HSE=Health, Safety and Environment"),
    ],
)
def test_english_pairs(text, pair):
    assert pairs("en", text) == [pair]


@pytest.mark.parametrize(
    "text",
    [
        "It is an unknown park (UK).",
        "Take the blade, element momentum (BEM).",
        "They flew to a place near Paris (France).",
        "It reads several image formats (PNG, GIF).",
        "Give the sale price (USD).",
        "It has been used since then (see below).",
        "Give the size in inches (in).",
        "Do the second step (b).",
        "The CPU (CPU time) is spent.",
    ],
)
def test_other_english_brackets(text):
    assert pairs("en", text) == []


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        ("心的外傷後ストレス障害（PTSD）を治療する。", "PTSD=心的外傷後ストレス障害"),
        ("注意欠陥・多動性障害（ADHD）を診る。", "ADHD=注意欠陥・多動性障害"),
        ("筋萎縮性側索硬化症（ALS）を診る。", "ALS=筋萎縮性側索硬化症"),
        ("睡眠時無呼吸症候群（SAS）を診る。", "SAS=睡眠時無呼吸症候群"),
        ("重症急性呼吸器症候群（SARS）を防ぐ。", "SARS=重症急性呼吸器症候群"),
        ("全地球測位システム〔GPS〕を使う。", "GPS=全地球測位システム"),
        ("持続可能な開発目標（SDGs）を掲げる。", "SDG=持続可能な開発目標"),
        ("交換可能な中央処理装置（CPU）を使う。", "CPU=中央処理装置"),
        ("電子健康記録（以下、本書では「EHR」と呼ぶ）を使う。", "EHR=電子健康記録"),
        ("集中治療室（ICU）は三階にある。", "ICU=集中治療室"),
        ("近年大規模言語モデル（LLM）が広まった。", "LLM=大規模言語モデル"),
        ("電子健康記録（以下「EHR」という。）を使う。", "EHR=電子健康記録"),
        ("秘密保持契約（以下、NDAと略す）を結ぶ。", "NDA=秘密保持契約"),
        ("協定世界時（以下「UTC」）で記す。", "UTC=協定世界時"),
        ("プロセス間通信 (略して IPC) を使う。", "IPC=プロセス間通信"),
        ("RAG（検索拡張生成）を使う。", "RAG=検索拡張生成"),
        ("CPUとは中央処理装置の略です。", "CPU=中央処理装置"),
    ],
)
def test_japanese_pairs(text, pair):
    assert pairs("ja", text) == [pair]


def test_a_bracket_may_give_the_english_too():
    assert pairs("ja", "自然言語処理（Natural Language Processing; NLP）を学ぶ。") == [
        "NLP=Natural Language Processing",
        "NLP=自然言語処理",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "販売価格（USD）は毎月見直します。",
        "月額利用料（MXN）を払う。",
        "電話の受付時間（JST）は九時からです。",
        "本社所在地（USA）は変わりません。",
        "取扱説明書（PDF）を読む。",
        "通信方式（TCP）を選ぶ。",
        "ポートスキャナー（GTK）を入れる。",
        "対応ブラウザ（IE、FF）を使う。",
        "USB（別売り）をつなぐ。",
        "以下略…（AB）",
        "画像解像度（DPI）を上げる。",
        "電源（AC）をつなぐ。",
    ],
)
def test_other_japanese_brackets(text):
    assert pairs("ja", text) == []


def test_a_noun_that_takes_several_acronyms_has_none():
    assert pairs("ja", "遠隔接続（SSH）を開く。", "遠隔接続（RDP）を開く。") == []


def test_a_list_gives_acronyms_and_they_keep_their_case(make, tmp_path):
    path = tmp_path / "a.html"
    path.write_text(
        "<dl><dt>WAL</dt><dd>Write-Ahead Log</dd><dt>SQL</dt><dd>See the manual.</dd></dl>"
        "<p>We use multicast DNS (mDNS). The mDNS is on. A Message Disposition Notification (MDN) "
        "is sent. The MDNs arrive. The MDN is read.</p>",
        encoding="utf-8",
    )
    db = make(path)
    assert db.sql("SELECT acronym, term FROM term_acronyms ORDER BY 1").rows == [
        ("MDN", "Message Disposition Notification"),
        ("WAL", "Write-Ahead Log"),
        ("mDNS", "multicast DNS"),
    ]
    assert db.term("mDNS").records()[0]["long_forms"] == ["multicast DNS"]
    assert db.term("MDN").records()[0]["freq"] == 3


def test_a_listed_value_is_not_spelt_out_by_the_end_of_a_word():
    assert listed_acronym("ON", "read-only", language("en")) is None
