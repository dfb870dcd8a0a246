"""Competitive Companion's JSON, which is also what CPH keeps in its .prob files."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from bundler.archive.ids import Address, from_url, guess_from_url, problem_of_contest
from bundler.base.diagnostics import Place, UserError
from bundler.base.judges import Judge
from bundler.intake.incoming_problem import Arrival, Sample, number

MOST_CASES = 10_000


def parse_json(data: bytes, source: Path | None = None) -> object:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        cause, line = error.msg, error.lineno
    except UnicodeDecodeError:
        cause, line = "it is not UTF-8", None
    except (ValueError, RecursionError):
        cause, line = "it is nested too deeply or holds too long a number", None
    place = Place(source, line) if source else None
    raise UserError.of("json", f"this is not valid JSON: {cause}", place=place)


def payload_address(payload: Mapping[str, Any], judges: Mapping[str, Judge]) -> Address | None:
    if not isinstance(url := payload.get("url"), str):
        return None
    url = url.strip()
    own = from_url(problem_of_contest(url, str(payload.get("name"))), judges)
    return own if own and not own.guessed else guess_from_url(url, judges)


def read_payload(payload: Mapping[str, Any], address: Address, source: Path | None) -> Arrival:
    def bad(key: str, wanted: str) -> UserError:
        place = Place(source) if source else None
        return UserError.of("payload", f"'{key}' must be {wanted}", place=place)

    arrival = Arrival(address, start_solution=True, source=source)
    if not isinstance(name := payload.get("name") or "", str):
        raise bad("name", "a string")
    arrival.set_title(name.removeprefix("Local: "))  # CPH's mark on a problem with no page

    limits = {key: number(payload.get(key)) or 0 for key in ("timeLimit", "memoryLimit")}
    arrival.set_limits(limits["timeLimit"] / 1000, limits["memoryLimit"])
    for key, fact in zip(limits, ("time_limit", "memory_limit"), strict=True):
        if payload.get(key) is not None and fact not in arrival.facts:
            arrival.warn("no-limit", f"'{key}' is no usable limit", f"set {fact} in problem.toml")
    if payload.get("interactive") is True:
        arrival.facts["interactive"] = True
    _read_streams(payload, arrival)

    tests = payload.get("tests", [])
    if not isinstance(tests, list) or len(tests) > MOST_CASES:
        raise bad("tests", f"a list of at most {MOST_CASES} cases")
    for test in tests:
        match test:
            case {"input": str(input), "output": str(output)}:
                arrival.samples.append(Sample.of_text(input, output, arrival.source))
            case {"input": str(input)} if test.get("output") is None:
                arrival.samples.append(Sample.of_text(input, None, arrival.source))
            case _:
                raise bad("tests", "a list of objects whose 'input' and 'output' are strings")
    return arrival


def _read_streams(payload: Mapping[str, Any], arrival: Arrival) -> None:
    for side in ("input", "output"):
        match payload.get(side):
            case {"type": "file", "fileName": str(name)}:
                arrival.set_file(f"{side}_file", name)
            case {"type": "regex"}:  # the contestant downloads the input and uploads the output
                return
