import pytest


@pytest.fixture(autouse=True)
def _every_test_shares(shared_solutions):
    pass
