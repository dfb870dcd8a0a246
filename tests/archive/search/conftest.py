from tests.site.conftest import archive  # noqa: F401
