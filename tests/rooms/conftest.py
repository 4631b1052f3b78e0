import pytest

from tests.rooms.club import Club


@pytest.fixture
def three(local):
    return local.players("Ala", "Bo", "Cy")


@pytest.fixture
def club(three):
    return Club(three)
