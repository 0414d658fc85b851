import pytest

from tests.support.windowless import WindowlessServices


@pytest.fixture
def services(home):
    services = WindowlessServices(home)
    yield services
    services.finish_jobs()
    services.writer.wait()
