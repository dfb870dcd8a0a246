"""What the package formats have in common: cases, and a program that judges them."""

import os
import posixpath
import re
from collections.abc import Callable, Mapping

from bundler.archive.metadata import is_plain_file_name
from bundler.base.diagnostics import Place, UserError
from bundler.intake.casefiles import check_size
from bundler.intake.folder_or_zip import Member
from bundler.intake.incoming_problem import (
    LARGEST_DOCUMENT,
    MB,
    Arrival,
    FullCase,
    Sample,
    too_large,
)
from bundler.intake.web.companion import MOST_CASES

LARGEST_TEST_SET = 8192 * MB

_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', re.MULTILINE)


def read_document(member: Member) -> bytes:
    if member.size > LARGEST_DOCUMENT:
        raise too_large(member.path, LARGEST_DOCUMENT)
    return member.read_clean()


def take_cases(arrival: Arrival, samples: list[FullCase], tests: list[FullCase]) -> None:
    """Read the samples. The other cases are too large for that, and are copied when filed."""
    assert arrival.source
    check_size(arrival.source, [member.size for case in samples for member in case.members])
    if len(tests) > MOST_CASES:
        message = f"it holds more than {MOST_CASES} cases"
        raise UserError.of("too-large", message, place=Place(arrival.source))
    if sum(member.size for case in tests for member in case.members) > LARGEST_TEST_SET:
        raise too_large(arrival.source, LARGEST_TEST_SET, "its cases together are")
    for case in samples:
        answer = case.answer.read_clean() if case.answer else None
        arrival.samples.append(Sample(case.input.read_clean(), answer, case.name))
    arrival.tests = tests
    if not samples and not tests:
        arrival.warn("no-samples", "the package holds no cases", "`cp add` takes a case")


def with_headers(
    arrival: Arrival, name: str, code: bytes, find: Callable[[str], bytes | None]
) -> Mapping[str, bytes]:
    """Return a C++ program and every header that it includes in quotes, at any depth."""
    files, pending = {name: code}, [code]
    while pending:
        for header in _INCLUDE.findall(pending.pop()):
            header = posixpath.normpath(os.fsdecode(header))
            if header in files:
                continue
            if is_plain_file_name(header) and (found := find(header)) is not None:
                files[header] = found
                pending.append(found)
            elif header != "bits/stdc++.h" and "." in header:
                message = f"{name} includes {header}, which is not beside it in the package"
                arrival.warn("header", message, "if it does not compile, copy that file in")
    return files
