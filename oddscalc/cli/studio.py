"""oddscalc studio"""

from pathlib import Path

import click

from oddscalc.cli import options
from oddscalc.cli.output import say


@click.command("studio", epilog=options.examples("studio", "studio my-table.toml --port 8700"))
@click.argument("house_file", required=False, type=click.Path(readable=False))
@click.option(
    "--port",
    metavar="NUMBER",
    type=click.IntRange(0, 65535),
    default=0,
    help="Where the browser finds it. With 0, any free port will do.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(house_file: str | None, port: int, no_browser: bool) -> None:
    """Make a table, check bets and print lessons, in a browser.

    It opens HOUSE_FILE, or starts it if there is none. The default is the table in this folder
    that you last worked on, or else house.toml.
    """
    import webbrowser

    from oddscalc.studio.server import serving

    with serving(Path(house_file) if house_file else None, port) as server:
        say(server.address)
        say("The studio is at that address. Keep this window open; Ctrl-C stops it.", error=True)
        if not no_browser:
            webbrowser.open(server.address)
        server.run()
