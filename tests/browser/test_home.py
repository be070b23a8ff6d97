import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone


@pytest.mark.parametrize("size", [(375, 548), (1440, 900)])
@pytest.mark.parametrize(
    ("language", "words"), [("ja", "点数・役・チップ"), ("en", "score, role and chips")]
)
def test_the_three_jobs_are_on_the_first_screen(phone, language, words, size):
    page = phone(viewport={"width": size[0], "height": size[1]})
    page.goto(f"/{language}/")
    jobs = page.locator(".jobs a")
    expect(jobs).to_have_count(3)
    for job in jobs.all():
        expect(job).to_be_in_viewport(ratio=1)
    expect(jobs.nth(1)).to_contain_text(words)
    expect(page.locator(".example .pays")).to_contain_text("4 → 3")
    assert_fit_for_everyone(page)
