import pytest

from tests.example_archive import write_archive


@pytest.fixture
def archive(tmp_path):
    """Four problems and a small library of their own, in place of the shared fixture's cplib."""
    return write_archive(tmp_path / "archive")
