"""Make lexstats/data/english_spellings.tsv from the word lists that VarCon gives SCOWL.

    python -m scripts.make_english_spellings [/usr/share/dict/scowl]

They are Debian's scowl. Its lists say which words are British and which American, but not which
belong together, so the regular differences pair them.
"""

import re
import sys
from pathlib import Path

from lexstats.languages.english_lexicon import DATA

LARGEST_SIZE = 80
DIFFERENCES = (
    *(
        "our>or",
        "is>iz",
        "ys>yz",
        "re>er",
        "red>ered",
        "ring>ering",
        "ae>e",
        "oe>e",
        "ll>l",
        "l>ll",
    ),
    *("ogue>og", "ogued>oged", "ence>ense", "mme>m", "ph>f", "ium>um", "aero>air", "grey>gray"),
    *("gement>gment", "eing>ing", "eable>able", "oul>ol", "arte>arti", "scep>skep", "ough>ow"),
    *("oeuvre>euver", "oeuvr>euver", "llery>lry", "mous>mus", "pyj>paj", "ctis>ctic"),
)
# Their American spelling is also another word.
OTHER_WORDS = re.compile("^((micro)?metre|prise|prising|unionis|bunko)")


def words(folder: Path, *lists: str) -> set[str]:
    paths = (path for name in lists for path in folder.glob(f"{name}-words.*"))
    return {
        word
        for path in paths
        if int(path.suffix[1:]) <= LARGEST_SIZE
        for word in path.read_bytes().decode("latin-1").split()
        if re.fullmatch("[a-z]{4,}", word)
    }


def changed(word: str) -> set[str]:
    """The word with any one of the differences undone."""
    pairs = (difference.split(">") for difference in DIFFERENCES)
    return {
        word[: found.start()] + american + word[found.end() :]
        for british, american in pairs
        for found in re.finditer(british, word)
    }


def main(folder: Path) -> None:
    american = words(folder, "american", "english")
    only_american = words(folder, "american")
    pairs = {}
    for word in words(folder, "british", "british_z", "british_variant_1", "variant_1") - american:
        once = changed(word)
        twice = {again for spelling in once for again in changed(spelling)}
        found = once & only_american or twice & only_american or once & american
        if len(found) == 1 and not OTHER_WORDS.match(word):
            pairs[word] = found.pop()
    lines = (f"{word}\t{pairs[word]}\n" for word in sorted(pairs))
    (DATA / "english_spellings.tsv").write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/dict/scowl"))
