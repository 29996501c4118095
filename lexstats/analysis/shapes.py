"""What a token's characters alone say about it, in any language.

The patterns mean the same to Python's `re` and to RE2 unless they use `\\p`, which is RE2's.
"""

import pyarrow as pa
import pyarrow.compute as pc

# A longer token is kept in its sentence, but is no word.
MAX_TOKEN_CHARACTERS = 100

_ADDRESS_TAIL = r"[!#-&*-;=?-Z_a-z~]*[A-Za-z0-9/]"
_NAME = r"[A-Za-z0-9_.-]{0,63}[A-Za-z0-9_]"
# URLs, e-mail addresses, relative paths to a file, Windows paths, tags, entities, TeX commands.
ADDRESS_OR_MARKUP = "|".join(
    [
        rf"(?:[a-z]{{2,8}}://|www\.|mailto:|doi:){_ADDRESS_TAIL}",
        rf"[A-Za-z0-9][A-Za-z0-9_.+-]{{0,63}}@[A-Za-z0-9-]{{1,63}}\.{_NAME}",
        rf"(?:{_NAME}/){{1,8}}[A-Za-z_][A-Za-z0-9_-]{{0,63}}\.[a-z][a-z0-9]+",
        rf"[A-Z]:(?:\\{_NAME})+",
        r"</?[A-Za-z][A-Za-z0-9]*/?>|&#?[a-z0-9]{2,8};|\\[A-Za-z]+",
    ]
)
# Only after a space or a bracket: "input/output" is two words.
ROOTED_PATH = rf"(?:~|\.\.?)?(?:/{_NAME})+/?"
_LOWER_NAME = r"[a-z][a-z0-9_.-]{0,63}[a-z0-9_]"
_FOLDERS = "bin|dist|docs|etc|lib|node_modules|scripts|src|tests|tmp|usr|var|vendor"
# These too: options, hidden files, globs, variables, handles, calls, media types, and paths with no
# root. Two words with a slash between them are a path only in a well-known folder.
CODE = "|".join(
    [
        ROOTED_PATH,
        rf"(?:--[A-Za-z]|-[a-z]|-[A-Z]\b)(?:{_NAME})?(?:={_ADDRESS_TAIL})?",
        rf"(?:(?:{_NAME}|\*+)/){{0,8}}(?:\*\.[A-Za-z]|\.[a-z])(?:{_NAME})?(?:/{_NAME})*/?",
        rf"(?:[$@][A-Za-z_]|#[a-z]){_NAME}|%[A-Z_]{{2,63}}%|\{{[a-z_]{{2,63}}\}}",
        rf"{_LOWER_NAME}(?:\(\)|(?:::{_NAME})+|={_NAME})",
        r"application/[a-z][a-z0-9.+-]*[a-z]|text/(?:css|csv|html|javascript|plain|xml|yaml)\b",
        rf"(?:{_LOWER_NAME}/){{2,8}}(?:{_NAME})?|(?:{_FOLDERS})/(?:{_NAME})(?:/{_NAME})*/?",
    ]
)
NUMBER = r"[0-9]+(?:[-.,:/][0-9]+)*"

_NOT_WORDS = (
    (rf"^(?:{ADDRESS_OR_MARKUP}|{CODE})$", "SYM"),
    (r"^[^\pL]*\pN[^\pL]*$", "NUM"),
    (r"^[^\pL\pN]+$", "SYM"),
    (r"^[^\PP%#&*/@\\§_]+$", "PUNCT"),
)


def without_false_words(types: pa.Table) -> pa.Table:
    """Re-tag the addresses, numbers, symbols and over-long tokens that were taken for words."""
    forms, pos = types["form"], types["pos"]
    is_word = pc.is_in(pos, pa.array(["NOUN", "PROPN", "ADJ", "VERB", "ADV", "INTJ", "X"]))
    suspects = pc.if_else(pc.and_not(is_word, pc.utf8_is_alpha(forms)), forms, None)
    for pattern, replacement in _NOT_WORDS:
        found = pc.match_substring_regex(suspects, pattern).fill_null(False)
        pos = pc.if_else(found, replacement, pos)
    pos = pc.if_else(pc.greater(pc.utf8_length(forms), MAX_TOKEN_CHARACTERS), "X", pos)
    # In Japanese it is the tag that makes a noun.
    is_false = pc.and_(pc.is_in(pos, pa.array(["SYM", "X"])), pc.starts_with(types["tag"], "名詞"))
    tags = pc.if_else(is_false, "記号-一般", types["tag"])
    return pa.table([forms, types["lemma"], pos, tags, types["tagset"]], schema=types.schema)
