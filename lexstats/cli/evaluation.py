"""The commands for evaluation and experiments."""

from typing import Annotated

from lexstats.cli.app import Target, command, command_group
from lexstats.cli.output import Output
from lexstats.model.requests import Option
from lexstats.model.requests.evaluation import Categories, EvaluateTerms, EvaluateThesaurus, Sweep

PANEL = "Experiments"
evaluate = command_group("evaluate", "Measure the thesaurus or the terms.", PANEL)
Last = Annotated[bool, Option(help="Show the last stored result, and run nothing.")]


@command(
    "evaluate thesaurus",
    "evaluate thesaurus --gold synsets.tsv --queries words.txt",
    'evaluate thesaurus --sql "SELECT context, ts * df AS score FROM context_scores" --keep 20%',
    name="thesaurus",
    group=evaluate,
)
def evaluate_thesaurus(request: EvaluateThesaurus, target: Target, output: Output) -> None:
    """Measure the thesaurus against reference synonyms: AP and CC, with 95% intervals."""
    with target.open() as db:
        output.show(db.evaluate_thesaurus(**vars(request)))


@command(
    "evaluate terms --gold terms.txt --plot terms.png",
    'evaluate terms --gold terms.txt --sql "SELECT term, con * documents AS score FROM terms"',
    name="terms",
    group=evaluate,
)
def evaluate_terms(request: EvaluateTerms, target: Target, output: Output) -> None:
    """Measure each ranking of the terms against a gold list: AP, precision at k and F1."""
    with target.open() as db:
        output.show(db.evaluate_terms(**vars(request)))


@command("sweep --plot sweep.png", "sweep --scores ig,cells --shares 50%,10%", panel=PANEL)
def sweep(request: Sweep, target: Target, output: Output, last: Last = False) -> None:
    """Measure the thesaurus as each score keeps fewer and fewer contexts."""
    with target.open() as db:
        output.show(
            db.last_result("sweep", plot=request.plot) if last else db.sweep(**vars(request))
        )


@command("categories --plot categories.pdf", "categories --size 100", panel=PANEL)
def categories(request: Categories, target: Target, output: Output, last: Last = False) -> None:
    """Measure each category of context alone: its elite contexts, and cut to an equal size."""
    with target.open() as db:
        output.show(
            db.last_result("categories", plot=request.plot)
            if last
            else db.categories(**vars(request)),
            brief=(
                *("category", "contexts", "elite_contexts", "importance"),
                *("ap", "cc", "equal_ap", "equal_cc"),
            ),
        )
