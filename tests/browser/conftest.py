import pytest

from tests.browser.chromium import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Makes visitors, and fails the test if a page of theirs broke or asked for anything elsewhere."""
    from tests.browser.visitor import Visitor

    visitors = []

    def visit(*device, **options):
        visitors.append(Visitor(browser, *device, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
        assert visitor.errors == []
        assert all(url.startswith("http://127.0.0.1:") for url in visitor.requests)
