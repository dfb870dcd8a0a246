from tests.intake.conftest import cp, root  # noqa: F401
