"""The commands for context scores, evaluation and experiments."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated

from lexstats.cli.app import Target, app, command
from lexstats.cli.help import Group
from lexstats.cli.output import Output
from lexstats.cli.parameters import Option
from lexstats.cli.thesaurus import WordClass, profile_page
from lexstats.evaluation.options import SCORES, SHARES
from lexstats.reports.term_ranking import MEASURES

PANEL = "Experiments"
evaluate = Group("evaluate", PANEL, help="Measure the thesaurus or the terms.")
app.add_command(evaluate)

Plot = Annotated[Path | None, Option(help="Draw the result in a .png, .svg or .pdf file.")]
Store = Annotated[
    bool, Option("--store/--no-store", help="Keep the result in the view `evaluations`.")
]
Last = Annotated[bool, Option("--last", help="Show the last stored result, and run nothing.")]


@dataclass(frozen=True)
class Yardstick:
    """What a thesaurus is measured against."""

    gold: Annotated[
        list[str] | None,
        Option(
            metavar="FILE",
            help="Synonym pairs, synsets or graded pairs; or `wordnet`, the default for English. "
            "Repeat it for their union.",
        ),
    ] = None
    queries: Annotated[
        Path | None,
        Option(help="The words to ask about; by default, the commonest with a synonym."),
    ] = None
    within: Annotated[Path | None, Option(help="Rank only the words in this file.")] = None
    protocol: Annotated[
        str,
        Option(help="held-out: no labelled pair has a query in it. paper: they may."),
    ] = "held-out"
    seed: Annotated[int | None, Option(help="For every draw; that of the build by default.")] = None
    store: Store = True


@command(
    "contexts --word turbine",
    "contexts --by ig",
    "contexts --elite --category dobj",
    panel="Thesaurus",
)
def contexts(
    target: Target,
    output: Output,
    word: Annotated[
        str | None, Option(help="Show this word's typical contexts, by relation.")
    ] = None,
    word_class: WordClass = None,
    by: Annotated[
        str | None,
        Option(help="df, ts, mi, ig or chi2; ig by default, or df with no labelled pairs."),
    ] = None,
    top: Annotated[
        int | None, Option(help="How many to show: 20, or with --word 8 in each relation.")
    ] = None,
    category: Annotated[str | None, Option(help="Only those of this category.")] = None,
    elite: Annotated[
        bool, Option("--elite", help="Only those in the top tenth by df, ts, ig and chi2.")
    ] = False,
) -> None:
    """Rank the contexts of nouns by a score, or show the contexts of one word."""
    with target.open() as db:
        report = db.contexts(
            by, top=top, category=category, elite=elite, word=word, word_class=word_class
        )
    output.show(report, page=None if word is None else profile_page)


@command(
    "evaluate thesaurus",
    "evaluate thesaurus --gold synsets.tsv --queries words.txt",
    'evaluate thesaurus --sql "SELECT context, ts * df AS score FROM context_scores" --keep 20%',
    name="thesaurus",
    group=evaluate,
)
def evaluate_thesaurus(
    yardstick: Yardstick,
    target: Target,
    output: Output,
    sql: Annotated[
        str | None,
        Option(help="Your own context score: a query with the columns context and score."),
    ] = None,
    keep: Annotated[
        str | None, Option(help="The share of contexts that --sql keeps; 10% by default.")
    ] = None,
) -> None:
    """Measure the thesaurus against reference synonyms: AP and CC, with 95% intervals."""
    with target.open() as db:
        output.show(db.evaluate_thesaurus(sql=sql, keep=keep, **asdict(yardstick)))


@command(
    "evaluate terms --gold terms.txt --plot terms.png",
    'evaluate terms --gold terms.txt --sql "SELECT term, con * documents AS score FROM terms"',
    name="terms",
    group=evaluate,
)
def evaluate_terms(
    target: Target,
    output: Output,
    gold: Annotated[Path, Option(help="The right terms, one on each line.")],
    by: Annotated[
        str | None, Option(help="The measures, with commas between them; all by default.")
    ] = None,
    sql: Annotated[
        str | None,
        Option(help="Your own measure: a query with the columns term and score."),
    ] = None,
    min_freq: Annotated[int, Option(help="Rank only terms that occur this often.")] = 1,
    min_words: Annotated[int, Option(help="Rank only terms of this many words or more.")] = 1,
    unfiltered: Annotated[
        bool, Option("--unfiltered", help="Rank the unlisted candidates too.")
    ] = False,
    plot: Plot = None,
    store: Store = True,
) -> None:
    """Measure each ranking of the terms against a gold list: AP, precision at k and F1."""
    with target.open() as db:
        output.show(
            db.evaluate_terms(
                gold,
                by=MEASURES if by is None else by,
                sql=sql,
                min_freq=min_freq,
                min_words=min_words,
                unfiltered=unfiltered,
                plot=plot,
                store=store,
            )
        )


@command("sweep --plot sweep.png", "sweep --scores ig,cells --shares 50%,10%", panel=PANEL)
def sweep(
    yardstick: Yardstick,
    target: Target,
    output: Output,
    scores: Annotated[
        str, Option(help="Any of df, ts, mi, ig, chi2, cells and random.")
    ] = ", ".join([*SCORES, "random"]),
    shares: Annotated[str, Option(help="The shares to keep.")] = ", ".join(
        f"{100 * share:g}%" for share in SHARES
    ),
    plot: Plot = None,
    last: Last = False,
) -> None:
    """Measure the thesaurus as each score keeps fewer and fewer contexts."""
    with target.open() as db:
        output.show(
            db.last_result("sweep", plot=plot)
            if last
            else db.sweep(scores=scores, shares=shares, plot=plot, **asdict(yardstick))
        )


@command("categories --plot categories.pdf", "categories --size 100", panel=PANEL)
def categories(
    yardstick: Yardstick,
    target: Target,
    output: Output,
    top: Annotated[int, Option(help="How many categories, most important first.")] = 20,
    size: Annotated[
        int | None,
        Option(help="The equal size; by default, the mean number of elite contexts."),
    ] = None,
    plot: Plot = None,
    last: Last = False,
) -> None:
    """Measure each category of context alone: its elite contexts, and cut to an equal size."""
    with target.open() as db:
        output.show(
            db.last_result("categories", plot=plot)
            if last
            else db.categories(top=top, size=size, plot=plot, **asdict(yardstick)),
            brief=(
                *("category", "contexts", "elite_contexts", "importance"),
                *("ap", "cc", "equal_ap", "equal_cc"),
            ),
        )
