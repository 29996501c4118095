"""Corpora whose tags are given, so that a test decides the segments."""

import itertools

import pytest


@pytest.fixture(scope="session")
def parsed(make, tmp_path_factory):
    """Build from sentences of FORM[/UPOS[/LEMMA]] tokens, which are nouns unless they say so."""
    folder, numbers = tmp_path_factory.mktemp("parsed"), itertools.count()

    def parsed(sentences, lang="en", **options):
        lines = []
        for sentence in sentences:
            for number, token in enumerate(sentence.split(), 1):
                form, pos, lemma = (*token.split("/"), "", "")[:3]
                head = ["0", "root"] if number == 1 else ["1", "dep"]
                fields = [str(number), form, lemma or form, pos or "NOUN", "_", "_", *head]
                lines.append("\t".join([*fields, "_", "_"]))
            lines.append("")
        path = folder / f"{next(numbers)}.conllu"
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return make(path, lang=lang, **options)

    return parsed
