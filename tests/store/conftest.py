import pytest

from codebreaker.store.location import read_location
from tests.support.databases import KINDS, empty_database


@pytest.fixture(params=KINDS)
def db(request):
    return empty_database(request, request.param)


@pytest.fixture
def location(db):
    return read_location(db)
