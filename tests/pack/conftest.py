import pytest

from bundler.base.diagnostics import UserError
from tests.pack.bundling import alone, behaviour, bundle
from tests.support import write_files


@pytest.fixture
def exact(tmp_path):
    """Bundle {module: source}, check that it behaves as the original, and return the bundle."""

    def check(files, strategy="flat", status=0, **options):
        folder = write_files(tmp_path / "program", files)
        built = bundle(folder, fast_io=False, **options)
        original = behaviour(folder / "main.py")
        assert original[1] == status
        assert behaviour(alone(built.text, tmp_path / "judge")) == original, built.text
        assert built.strategy == strategy, built.forced_by
        return built

    return check


@pytest.fixture
def refused(tmp_path):
    """Return the first diagnostic with which {module: source} is refused."""

    def check(files, **options):
        with pytest.raises(UserError) as caught:
            bundle(write_files(tmp_path / "program", files), **options)
        return caught.value.diagnostics[0]

    return check
