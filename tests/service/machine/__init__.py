"""One seeded state machine over the whole service. `test_state_machine.py` runs it.

A new feature adds what people can do to `acts`, and what they may then expect to `promises`.
"""

import pytest

pytest.register_assert_rewrite("tests.service.machine.friends")
pytest.register_assert_rewrite("tests.service.machine.promises")
pytest.register_assert_rewrite("tests.service.machine.queueing")
