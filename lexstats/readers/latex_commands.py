"""What LaTeX's usual commands and environments mean for text."""

# ruff: noqa: SIM905
import re
from functools import cache, lru_cache

from pylatexenc.latex2text import LatexNodes2Text


def _by_name(names_by_count: dict[int, str]) -> dict[str, int]:
    return {name: count for count, names in names_by_count.items() for name in names.split()}


# How many of a command's first arguments are not text. Any further ones are.
SILENT = _by_name(
    {
        0: """@ appendix bigskip centering clearpage cleardoublepage footnotemark footnotesize hfill
        hline huge Huge ignorespaces indent large Large LARGE leavevmode linebreak maketitle
        bottomrule medskip midrule newpage nobreak noindent normalfont normalsize pagebreak protect
        relax rm rmfamily sc scriptsize scshape sf sffamily small smallskip tableofcontents tiny
        toprule tt ttfamily unskip upshape xspace""",
        1: """addbibresource address affiliation author bibliography bibliographystyle cline
        color colorbox date documentclass email foreignlanguage graphicspath href hspace hyperlink
        hyphenation hypersetup hypertarget include includeonly index input institute label lstset
        lstinputlisting markright nocite pagenumbering pagestyle phantom raisebox rowcolor cellcolor
        scalebox selectlanguage parbox textcolor thispagestyle todo usepackage vspace stepcounter
        cmidrule newcounter verbatiminput""",
        2: """addtocounter addtolength markboth multicolumn multirow newtheorem resizebox rule
        setcounter setlength fontsize DeclareMathOperator""",
        3: "addcontentsline definecolor newenvironment renewenvironment",
    }
)
# These print something that is not prose, from so many arguments.
OMITTED = _by_name(
    {
        1: """autocite autoref ce cite citealp citealt citeauthor citep citet citeyear cref Cref
        ensuremath eqref footcite includegraphics nameref num pageref parencite path ref si
        textcite unit url vref""",
        2: "SI qty",
    }
)
HEADINGS = frozenset(
    "title part chapter section subsection subsubsection paragraph subparagraph frametitle".split()
)
EMPHASES = frozenset("emph textbf textit textsl alert".split())
EMPHASIS_SWITCHES = frozenset("em bf it sl bfseries itshape slshape".split())
CODE = frozenset("texttt code".split())
FOOTNOTES = frozenset("footnote footnotetext endnote thanks marginpar".split())
DEFINITIONS = frozenset("def newcommand renewcommand providecommand DeclareRobustCommand".split())
ACRONYM_DEFINITIONS = frozenset("newacronym acro acrodef".split())
ACRONYMS = frozenset("ac acp acs acrshort gls Gls glspl Glspl".split())

FORMULAS = frozenset(
    """align alignat displaymath eqnarray equation flalign gather math multline IEEEeqnarray
    subequations""".split()
)
NOT_TEXT = frozenset(
    """algorithmic alltt comment filecontents Highlighting lstlisting minted picture
    thebibliography tikzcd tikzpicture verbatim Verbatim""".split()
)
TABLES = _by_name({1: "longtable supertabular tabular tblr", 2: "tabular* tabularx tabulary"})
# How many of an environment's arguments are not text.
ENVIRONMENT_ARGUMENTS = TABLES | _by_name(
    {1: "column minipage multicols otherlanguage subfigure", 2: "CJK CJK* list wrapfigure"}
)
_SIMPLE_FORMULA = re.compile(
    r"(?:\\([A-Za-z]+)|([A-Za-z]|[\d.,]*))(?:([_^])\{?([-+\d]+|\\circ)\}?)?"
)


def simple_formula(source: str) -> tuple[str, str] | None:
    """The text and the superscript of one that is part of a word: TNF-$\\alpha$, CO$_2$, m$^2$."""
    found = _SIMPLE_FORMULA.fullmatch(source.strip()) if len(source) < 40 else None
    if found is None or (base := symbol(found[1]) if found[1] else found[2]) is None:
        return None
    script = (found[4] or "").replace("\\circ", "°")
    return (base, script) if found[3] == "^" else (base + script, "")


@lru_cache(maxsize=1024)
def accented(source: str) -> str:
    """The letter that an accent and its argument print."""
    return str(_converter().latex_to_text(source))


def symbol(name: str) -> str | None:
    """What a command such as `alpha` or `ldots` prints."""
    known = _converter().latex_context.get_macro_spec(name)
    printed = known.simplify_repl if known else None
    is_sign = isinstance(printed, str) and printed.strip() and "%" not in printed[:-1]
    return printed if is_sign else name if name in ("TeX", "LaTeX", "BibTeX") else None


@cache
def _converter() -> LatexNodes2Text:
    return LatexNodes2Text()
