"""The characters of the Symbol font, which Office stores by their position in the font."""

_LOWER_HALF = (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
    "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
)
_UPPER_HALF = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑"
_BY_POSITION = dict(enumerate(_LOWER_HALF, 0x20)) | dict(enumerate(_UPPER_HALF, 0xA0))
# Any font of symbols may also be addressed from here on.
_PRIVATE = range(0xF000, 0xF100)
_SYMBOL = _BY_POSITION | {_PRIVATE[position]: sign for position, sign in _BY_POSITION.items()}
_PICTURES = dict.fromkeys(_PRIVATE, " ")


def in_unicode(text: str, font: str) -> str:
    """The text of a run. Pictures, such as those of Wingdings, are spaces."""
    if font.startswith(("Wingdings", "Webdings")):
        return text.translate(_PICTURES | dict.fromkeys(range(0x100), " "))
    return (text.translate(_SYMBOL) if font == "Symbol" else text).translate(_PICTURES)


def private_in_unicode(text: str) -> str:
    """PowerPoint uses a run's font of symbols for its private characters only."""
    return "".join(in_unicode(sign, "Symbol") if ord(sign) in _PRIVATE else sign for sign in text)
