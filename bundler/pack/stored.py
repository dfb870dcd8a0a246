"""A bundle as JSON, for the cache."""

from pathlib import Path
from typing import Any

from bundler.base.diagnostics import Diagnostic, Place
from bundler.pack.bundle import Bundle, ModuleReport


def bundle_to_json(bundle: Bundle) -> dict[str, Any]:
    def place(where: Place | None) -> object:
        return where and [str(where.path), where.line]

    def diagnostic(found: Diagnostic) -> object:
        return found._asdict() | {"place": place(found.place)}

    return bundle._asdict() | {
        "forced_by": bundle.forced_by and diagnostic(bundle.forced_by),
        "warnings": list(map(diagnostic, bundle.warnings)),
        "origins": {file: list(map(place, lines)) for file, lines in bundle.origins.items()},
    }


def bundle_from_json(data: Any) -> Bundle | None:
    """Return None for anything that `bundle_to_json` did not write."""
    paths: dict[str, Path] = {}

    def place(where: Any) -> Place | None:
        if where and where[0] not in paths:
            paths[where[0]] = Path(where[0])
        return Place(paths[where[0]], where[1]) if where else None

    def diagnostic(found: Any) -> Diagnostic:
        return Diagnostic(**found | {"place": place(found["place"])})

    try:
        return Bundle(**data)._replace(
            forced_by=data["forced_by"] and diagnostic(data["forced_by"]),
            levers=tuple(data["levers"]),
            model_written=tuple(data["model_written"]),
            modules=tuple(
                ModuleReport(label, size, tuple(why)) for label, size, why in data["modules"]
            ),
            warnings=tuple(map(diagnostic, data["warnings"])),
            origins={file: tuple(map(place, lines)) for file, lines in data["origins"].items()},
        )
    except (TypeError, LookupError, AttributeError):
        return None
