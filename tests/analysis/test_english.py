import re

import pyarrow.parquet as pq
import pytest

from lexstats.analysis.english.grammar import TAGS
from lexstats.languages.english_lexicon import DATA

LEMMAS = """analysis data physics news species series bias AIDS US DNA Node.js LLMs>LLM mRNAs>mRNA
    nacelles>nacelle phonemes>phoneme corpora>corpus analyses>analysis ontologies>ontology
    tokenizers>tokenizer t-tests>t-test trade-offs>trade-off sub-corpora>sub-corpus
    results>result aids>aid children>child"""
NO_WORDS = r"""https://example.org/a www.example.org me@example.org /usr/lib/x.so src/main.py
    C:\Users\me <b> &amp; \alpha os.path max_size 3.5 1990s 2.5MW ** %"""


@pytest.mark.parametrize(
    "marked",
    [
        "The [blade design] results in [higher rated power].",
        "The [pitch control system] controls the [blade pitch].",
        "[Wind speed changes] cause [power fluctuations].",
        "[Machine learning] helps to detect [money laundering].",
        "We train a [neural network] using [stochastic gradient descent].",
        "The [rotating shaft] is connected to a [generator].",
        "Check the [oil level] and replace the [filter].",
        "The [model] outputs a [vector] by employing [machine learning techniques].",
        "A [state-of-the-art parser] can also process the [user]'s [queries].",
        "[Wind Turbine Control Systems]",
        "[COMPUTER-AIDED DESIGN] OF [ROTOR BLADES]",
        "[Franchise history].",
    ],
)
def test_noun_phrases_end_where_a_reader_ends_them(tokens, marked):
    found = tokens(re.sub(r"[\[\]]", "", marked))
    classes = "".join({"NOUN": "N", "PROPN": "N", "ADJ": "A"}.get(t.pos, "x") for t in found)
    runs = [found[run.start() : run.end()] for run in re.finditer("[AN]*N", classes)]
    assert [" ".join(t.form for t in run) for run in runs] == re.findall(r"\[(.*?)]", marked)


@pytest.mark.parametrize(
    "pair",
    LEMMAS.split(),
)
def test_nouns_get_their_lemma(tokens, pair):
    form, _, lemma = pair.partition(">")
    token = tokens(f"We wrote about the {form} in detail.")[4]
    assert (token.form, token.lemma) == (form, lemma or form)
    assert token.pos in ("NOUN", "PROPN")


def test_verbs_get_their_lemma_and_tag(tokens):
    found = tokens("It ran, has taken hours, is modeling flow and stopped the tokenized input.")
    assert [(t.lemma, t.tag) for t in found if t.pos == "VERB"] == [
        ("run", "VBD"),
        ("take", "VBN"),
        ("model", "VBG"),
        ("stop", "VBD"),
    ]


def test_capitals_of_position_are_not_those_of_a_name(tokens):
    found = tokens("Blades bend near Berlin.\n\nROTOR BLADES")
    nouns = [(t.lemma, t.pos) for t in found if t.pos in ("NOUN", "PROPN")]
    assert nouns == [("blade", "NOUN"), ("Berlin", "PROPN"), ("rotor", "NOUN"), ("blade", "NOUN")]


@pytest.mark.parametrize(
    ("text", "split"),
    [
        ("p53, C++ (C#) and Q&A.", "p53 , C++ ( C# ) and Q&A ."),
        ("the user's end-to-end tests aren't", "the user 's end-to-end tests are n't"),
        ("input/output over TCP/IP", "input / output over TCP/IP"),
        ("1,000.5 m, e.g. at 10:30", "1,000.5 m , e.g. at 10:30"),
        ("Acme™ pumps² [3]", "Acme ™ pumps ² [ 3 ]"),
        ("(see https://example.org/a?b=1).", "( see https://example.org/a?b=1 ) ."),
    ],
)
def test_tokens(tokens, text, split):
    assert [token.form for token in tokens(text)] == split.split()


@pytest.mark.parametrize(
    "form",
    NO_WORDS.split(),
)
def test_addresses_markup_and_numbers_are_no_words(tokens, form):
    token = tokens(f"Take the {form} value.")[2]
    assert token.form == form
    assert token.pos in ("SYM", "X", "NUM")


@pytest.mark.parametrize(
    "marked",
    [
        "Dr. J. R. Smith et al. (2003) agree.|See Fig. 3, e.g. Table 2.",
        "The U.S. Senate met in the U.S.|It voted.",
        'He said "stop."|Why?|Nobody knows.[3]|They left.',
        "We took vitamin C.|The rest took none.",
        "1. Introduction",
        "all is lower case here.|still it has sentences.",
    ],
)
def test_sentence_ends(sentences, marked):
    assert [one.text for one in sentences(marked.replace("|", " "))] == marked.split("|")


def test_the_lexicon_uses_only_tags_of_the_grammar():
    readings = pq.read_table(DATA / "english.parquet")["readings"].combine_chunks().flatten()
    assert set(readings.field("tag").unique().to_pylist()) <= set(TAGS)
