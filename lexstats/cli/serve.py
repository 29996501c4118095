"""The command that starts the explorer."""

import os
from typing import Annotated

import typer

from lexstats.cli.app import Target, command
from lexstats.cli.output import say
from lexstats.model.requests import Option


@command("serve", "serve --port 8080 --no-browser", "serve --host 0.0.0.0", panel="Corpus")
def serve(
    target: Target,
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, metavar="N", help="The port; 8765 or the next free one by default."
        ),
    ] = None,
    host: Annotated[
        str, Option(help="The address to listen on. Any but loopback needs a token.")
    ] = "127.0.0.1",
    token: Annotated[
        str | None,
        typer.Option(
            envvar="LEXSTATS_TOKEN",
            help="The secret that visitors must have; made up if --host needs one.",
        ),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Another name by which visitors reach this machine."),
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Browse, review and export in the browser. The database need not exist yet."""
    from lexstats.web.guards import Access
    from lexstats.web.server import run
    from lexstats.web.workspace import Workspace

    token = os.environ.get("LEXSTATS_TOKEN") if token is None else token  # even if it is empty
    access = Access.of(host, token, allow_host or ())
    with Workspace(target.db, target.corpus, target.threads, target.memory) as workspace:
        run(workspace, access, port, say, open_browser=not no_browser)
