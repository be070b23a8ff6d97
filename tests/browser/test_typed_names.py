"""The phone's reader of typed names gives the server's answers."""

from django.templatetags.static import static

from tests.referee.lists import TYPED

_READ = """async ([address, cases]) => {
  const { readNames } = await import(address);
  return cases.map((one) => {
    const { names, ways } = readNames(one.text, one.answer);
    return { ...one, names, ways: ways.map((way) => way.key) };
  });
}"""


def test_the_phone_reads_every_shared_case(phone):
    page = phone()
    page.goto("/healthz")
    read = page.evaluate(_READ, [static("referee/typed-names.js"), TYPED])
    assert read == [{"ways": [], **case} for case in TYPED]
