"""`cp login`: get a token that the user approves in the browser. No password is ever asked for."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bundler.archive.root import find_archive
from bundler.base.diagnostics import UsageError
from bundler.base.judges import find_judge, load_judges
from bundler.cli.browser import open_page
from bundler.cli.output import note, printable
from bundler.submit.tokens import delete_private, write_private

if TYPE_CHECKING:
    from bundler.submit.cses import Account


def command(
    judge: Annotated[str, typer.Argument(help="The judge; only CSES needs this.")],
    logout: Annotated[bool, typer.Option("--logout", help="Revoke and delete the token.")] = False,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the page.")] = False,
) -> None:
    """Let `cp submit --send` use your CSES account."""
    from bundler.submit.cses import Account  # httpx comes with it

    archive = find_archive(Path.cwd())
    profile = find_judge(archive.judges if archive else load_judges(), judge)
    if profile.key != "cses":
        hints = {"kattis": "save https://open.kattis.com/download/kattisrc as ~/.kattisrc"}
        hint = hints.get(profile.key, "log in there in your browser, which does the submitting")
        raise UsageError.of("no-login", f"cpkit does not log in to {profile.name}", hint)
    account = Account(profile)
    if logout:
        account.log_out()
        print(f"Logged out of {printable(account.service.address)}")
        return
    name = _get_approval(account, no_open)
    print(printable(f"Logged in to {account.service.address} as {name}"))


def _get_approval(account: "Account", no_open: bool) -> str:
    page, page_file = account.ask_for_token(), account.path.with_suffix(".url")
    is_open = not no_open and open_page(page)
    if not account.is_secret(page):
        note(f"Approve the login at {page}")
    elif is_open:
        note("Approve the login in your browser")
    else:
        write_private(page_file, page + "\n")
        note(printable(f"Approve the login at the address in {page_file}, which holds the token"))
    try:
        return account.await_approval()
    finally:
        delete_private(page_file)
