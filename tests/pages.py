"""Reading responses as a person would."""

from bs4 import BeautifulSoup


def soup(response):
    return BeautifulSoup(response.content.decode().replace("<wbr>", ""), "html.parser")


def text(response, selector="main"):
    found = soup(response).select(selector)
    return " ".join(" ".join(element.get_text(" ") for element in found).split())


def address(thing, language="en"):
    """The page of a table or a meetup."""
    return f"/{language}/{type(thing).__name__.lower()}/{thing.slug}/"
