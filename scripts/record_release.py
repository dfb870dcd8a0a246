"""Record the library's files as a release, so that later ones know unedited copies of them."""

import argparse
import json
from pathlib import Path

from bundler.archive.library.update import RELEASES, shipped_library, text_digest
from bundler.base.files import write_atomic


def main(arguments: list[str] | None = None, table: Path = RELEASES) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version", help="such as 0.2.0")
    version = parser.parse_args(arguments).version
    releases = json.loads(table.read_bytes())
    if version in releases:
        parser.error(f"{version} is recorded already, and archives may hold its files")
    releases[version] = {name: text_digest(text) for name, text in shipped_library().items()}
    write_atomic(table, json.dumps(releases, indent=2) + "\n")


if __name__ == "__main__":
    main()
