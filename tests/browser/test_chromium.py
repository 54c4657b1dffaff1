import pytest

from tests.browser.chromium import chromium, violations

pytestmark = pytest.mark.browser


def test_axe_finds_a_fault_even_under_a_strict_policy():
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(
            """<meta http-equiv="Content-Security-Policy" content="default-src 'none'"><input>"""
        )
        assert any(line.startswith("label at input") for line in violations(page))
