"""Fast IO: the levers that share one template."""

from bundler.program.proofs.hazards import Hazard
from bundler.tune.helpers import Template

FAST_IO = Template("fastio.py.j2")
# Code at shutdown or in another thread may read or print when the helpers are gone, or busy.
BLOCKED_BY = frozenset(Hazard)
