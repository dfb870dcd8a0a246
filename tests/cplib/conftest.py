import random

import pytest


@pytest.fixture(autouse=True)
def seeded(request):
    """Give each test its own fixed stream from `random`, whatever ran before it."""
    random.seed(request.node.name)
