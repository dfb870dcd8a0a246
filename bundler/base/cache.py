"""Results stored under a digest of all that they depend on. Deleting the folder is always safe."""

import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from bundler.base.diagnostics import UserError
from bundler.base.files import write_atomic
from bundler.base.inputs import Inputs, still_hold

T = TypeVar("T", str, int)


class Cache(NamedTuple):
    folder: Path

    def get(self, kind: str, key: str) -> Any:
        """Return the stored JSON value, or None if there is none or it is damaged."""
        try:
            checksum, _, text = (self.folder / kind / key).read_bytes().partition(b"\n")
        except OSError:
            return None
        return json.loads(text) if checksum == digest(key, text).encode() else None

    def put(self, kind: str, key: str, value: object) -> None:
        text = json.dumps(value)
        with suppress(UserError):  # a read-only archive still works, only slower
            write_atomic(self.folder / kind / key, f"{digest(key, text)}\n{text}")

    def forget(self, kind: str, key: str) -> None:
        with suppress(OSError):
            (self.folder / kind / key).unlink()

    def keep(self, kind: str, key: str, value: object, inputs: Inputs) -> None:
        """Store a value that holds for as long as the files that it was made from stay the same."""
        if (digests := inputs.digests()) is not None:
            self.put(kind, key, [value, digests])

    def recall(self, kind: str, key: str) -> Any:
        """Return what `keep` stored, or None if one of its files has changed."""
        value, digests = self.get(kind, key) or (None, ())
        return value if still_hold(digests) else None

    def remember(self, kind: str, inputs: Iterable[str], compute: Callable[[], T]) -> T:
        """Return a string or a number that depends only on `inputs` and on the tool."""
        key = digest(tool_digest(), *inputs)
        if (value := self.get(kind, key)) is None:
            self.put(kind, key, value := compute())
        return cast(T, value)


def user_cache() -> Cache:
    """Return the cache for work done outside any archive."""
    try:
        return Cache(Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "cpkit"))
    except RuntimeError:  # a user with no home, as in a container: nothing can be stored there
        return Cache(Path(os.devnull))


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        total.update(b"%d:" % len(data))
        total.update(data)
    return total.hexdigest()[:32]


@cache
def tool_digest() -> str:
    """Digest the state of the tool itself, so that an upgrade or an edit outdates its results."""
    facts, folders = [sys.version], [os.path.dirname(os.path.dirname(__file__))]
    for folder in folders:  # reading the files would cost each command 10 ms
        for entry in sorted(os.scandir(folder), key=attrgetter("name")):
            if not entry.is_dir():
                status = entry.stat()
                facts.append(f"{entry.name} {status.st_size} {status.st_mtime_ns}")
            elif entry.name not in ("__pycache__", "packaged"):
                folders.append(entry.path)
    return digest("\n".join(facts))
