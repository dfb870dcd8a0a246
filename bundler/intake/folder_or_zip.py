"""The files of a folder or a zip, listed alike and read piece by piece."""

import os
import posixpath
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from bundler.base.diagnostics import Place, UserError
from bundler.base.files import blaming, clean

_CHUNK = 1 << 20
_LONGEST_LINK = 4096
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class Member(NamedTuple):
    path: Path  # for messages; in a zip it is as in `twice.zip/data/1.in`
    size: int
    chunks: Callable[[], Iterator[bytes]]

    @classmethod
    def of_file(cls, path: Path) -> "Member":
        with blaming(path, "read"):
            return cls(path, path.stat().st_size, partial(_file_chunks, path))

    def read_clean(self) -> bytes:
        return clean(b"".join(self.chunks()), self.path)


@dataclass
class Listing:
    """Every file at any depth but the hidden ones. A link stands for the file that it leads to."""

    path: Path
    members: dict[PurePosixPath, Member] = field(default_factory=dict)
    strays: list[PurePosixPath] = field(default_factory=list)  # they lead to no file inside

    def under(self, folder: str | PurePosixPath) -> "Listing":
        parts = PurePosixPath(folder).parts
        depth = len(parts)
        return Listing(
            self.path / folder,
            {
                PurePosixPath(*name.parts[depth:]): member
                for name, member in self.members.items()
                if name.parts[:depth] == parts and name.parts != parts
            },
            [name.relative_to(folder) for name in self.strays if name.is_relative_to(folder)],
        )

    def get(self, name: str) -> Member | None:
        return self.members.get(PurePosixPath(name))


def list_folder(root: Path) -> Listing:
    def refuse(error: OSError) -> None:
        with blaming(Path(error.filename), "read"):
            raise error

    listing, real_root = Listing(root), root.resolve()
    for folder, folders, files in os.walk(root, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        links = [name for name in folders if os.path.islink(Path(folder, name))]
        for path in (Path(folder, name) for name in sorted(files + links)):
            name = PurePosixPath(path.relative_to(root).as_posix())
            if _is_hidden(name):
                continue
            if os.path.isfile(path) and path.resolve().is_relative_to(real_root):
                listing.members[name] = Member.of_file(path)
            else:
                listing.strays.append(name)
    return listing


@contextmanager
def list_zip(path: Path) -> Iterator[Listing]:
    """The members can be read until the block ends."""
    with _unpacking(path):
        archive = zipfile.ZipFile(path)
    with archive:
        listing, links = Listing(path), []
        for info in archive.infolist():
            name = PurePosixPath(info.filename.replace("\\", "/"))
            member = Member(path / name, info.file_size, partial(_zip_chunks, archive, info, path))
            if name.is_absolute() or ".." in name.parts:
                listing.strays.append(name)
            elif stat.S_ISLNK(info.external_attr >> 16):
                links.append((name, member))
            elif not info.is_dir() and not _is_hidden(name):
                listing.members[name] = member
        for name, link in links:
            target = os.fsdecode(link.read_clean()) if link.size < _LONGEST_LINK else ""
            if linked := listing.get(posixpath.normpath(name.parent / target)):
                listing.members[name] = linked
            else:
                listing.strays.append(name)
        yield listing


def _is_hidden(name: PurePosixPath) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in name.parts) and (
        name.name != ".timelimit"  # where Kattis's tools keep a package's time limit
    )


def _file_chunks(path: Path) -> Iterator[bytes]:
    with blaming(path, "read"), path.open("rb") as file:
        yield from iter(partial(file.read, _CHUNK), b"")


def _zip_chunks(archive: zipfile.ZipFile, info: zipfile.ZipInfo, path: Path) -> Iterator[bytes]:
    with _unpacking(path):
        # Only these two can be stopped at the size that the member declares.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("it is compressed in an unusual way; unpack it first")
        with archive.open(info) as file:
            yield from iter(partial(file.read, _CHUNK), b"")


@contextmanager
def _unpacking(path: Path) -> Iterator[None]:
    try:
        with blaming(path, "read"):
            yield
    except _ZIP_FAULTS as error:
        cause = "it has a password" if "password" in str(error) else str(error) or "it is cut off"
        raise UserError.of("zip", f"cannot unpack it: {cause}", place=Place(path)) from None
