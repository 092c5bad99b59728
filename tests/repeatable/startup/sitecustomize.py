"""Python runs this first in each process that a test starts, since it is on PYTHONPATH."""

from tests.repeatable.sources import install_in_child

install_in_child()
