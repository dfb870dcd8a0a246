from tests.grade.conftest import cp, problem  # noqa: F401
