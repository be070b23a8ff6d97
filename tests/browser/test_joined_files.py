import pytest
from django.conf import settings

from mambassa_site.web import static_files
from mambassa_site.web.joining import joined_script
from tests.browser.referee_phone import RefereePhone

pytestmark = pytest.mark.quick

MODULES = {
    "app/main.js": """import { twice as double, Box } from "../lib/index.js";
import "./noting.js";
import { toast } from "../site/toast.js";
self.later = () => import("../lib/later.js");
self.ran.push("main", double(2), new Box().size, toast);""",
    "app/noting.js": 'import { twice } from "../lib/sums.js";\nself.ran.push(twice(5));',
    "lib/index.js": 'export { twice, Crate as Box } from "./sums.js";',
    "lib/sums.js": """self.ran = ["sums"];
export const twice = (number) => 2 * number;
export class Crate { size = 3; }""",
    "lib/later.js": "export const word = 'later';",
    "site/toast.js": "export const toast = 'shared';",
}


@pytest.mark.parametrize(
    ("joined", "requests"), [(False, len(MODULES)), (True, 3)], ids=["apart", "joined"]
)
def test_joined_modules_do_what_they_do_apart(phone, site, joined, requests):
    files = MODULES | ({"app/main.js": joined_script("app/main.js", MODULES.get)} if joined else {})
    page, fetched = phone(), []

    def answer(route):
        fetched.append(route.request.url.partition("/modules/")[2])
        route.fulfill(body=files[fetched[-1]], content_type="text/javascript")

    page.route("**/modules/**", answer)
    page.goto(f"{site}/en/")
    ran = page.evaluate(
        "import('/modules/app/main.js').then(() => later()).then(({word}) => [...ran, word])"
    )
    assert ran == ["sums", 10, "main", 4, 3, "shared", "later"]
    assert len(fetched) == requests


def test_a_table_fetches_nothing_that_was_joined_into_another_file(phone):
    inside = set()
    for entry, join in static_files.JOINED.items():
        join(entry, lambda name: inside.add(name) or static_files._source(name))
    page = RefereePhone(phone()).start("en", ["Ann", "Bob", "Cy"]).page
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    names = {address.partition(settings.STATIC_URL)[2] for address in fetched}
    assert names & inside == set(static_files.JOINED)
