import pytest

from mambassa_site.web.joining import joined_script, joined_styles


def test_styles_keep_their_order():
    files = {
        "a/all.css": '@import "two.css";\n@import "../one.css";\np {}',
        "a/two.css": "b {}",
        "one.css": "i {}",
    }
    assert joined_styles("a/all.css", files.get) == "b {}\ni {}\np {}"


@pytest.mark.parametrize(
    "code",
    [
        "export let count = 0;",
        "export default 1;",
        "export const { one } = self;",
        'export * from "./b.js";',
        'import b from "./b.js";',
        'import * as b from "./b.js";',
        "const here = import.meta.url;",
        'import "./a.js";',
    ],
)
def test_what_would_behave_differently_when_joined_is_refused(code):
    with pytest.raises(ValueError, match=r"a\.js cannot be joined"):
        joined_script("a.js", {"a.js": code, "b.js": ""}.get)
