import logging

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.test import Client

from mambassa_site.server.logs import RoutesOnly
from tests.pages import soup, text

pytestmark = pytest.mark.urls("tests.mambassa_site.urls")

LIMIT, FORM_LIMIT = 6 * 1024 * 1024, 1024 * 1024
FORM = "application/x-www-form-urlencoded"


@pytest.fixture
def client():
    return Client(raise_request_exception=False)


def said(response):
    return response.status_code, text(response, "h1")


@pytest.mark.parametrize(
    ("cookie", "accepted", "language"),
    [
        (None, "", "ja"),
        (None, "fr-FR,fr;q=0.9", "ja"),
        (None, "en-GB,ja;q=0.8", "en"),
        (None, "it,en;q=0.5,ja;q=0.4", "en"),
        (None, "ja-JP,en;q=0.8", "ja"),
        (None, ";;;q=", "ja"),
        ("en", "ja", "en"),
        ("ja", "en", "ja"),
        ("xx", "en", "en"),
    ],
)
def test_the_front_door_follows_choice_then_browser_then_japanese(
    client, settings, cookie, accepted, language
):
    if cookie:
        client.cookies[settings.LANGUAGE_COOKIE_NAME] = cookie
    response = client.get("/", headers={"Accept-Language": accepted})
    assert (response.status_code, response.url) == (302, f"/{language}/")
    assert {"Accept-Language", "Cookie"} <= set(response["Vary"].split(", "))


def test_reading_a_page_chooses_its_language_but_polling_does_not(client):
    client.get("/en/")
    client.get("/ja/", headers={"HX-Request": "true"})
    assert client.get("/", headers={"Accept-Language": "ja"}).url == "/en/"


@pytest.mark.parametrize(
    ("path", "accepted", "title", "other"),
    [
        ("/ja/nothing/", "en", "ページが見つかりません", "/en/nothing/"),
        ("/en/nothing/?a=1", "ja", "There is no such page", "/ja/nothing/?a=1"),
        ("/nothing", "ja", "ページが見つかりません", "/en/nothing"),
        ("/english", "en", "There is no such page", "/ja/english"),
        ("/static/0/nothing.css", "en", "There is no such page", "/ja/static/0/nothing.css"),
    ],
)
def test_a_missing_page_is_explained_and_can_change_language(client, path, accepted, title, other):
    response = client.get(path, headers={"Accept-Language": accepted})
    assert said(response) == (404, title)
    assert soup(response).select_one("#language")["href"] == other


@pytest.mark.parametrize(
    ("language", "title"), [("en", "That is too large"), ("ja", "データが大きすぎます")]
)
def test_too_much_is_refused_in_the_senders_language(client, language, title):
    address = f"/{language}/count/"
    fields = "&".join(f"f{n}=1" for n in range(2001))
    files = {f"f{n}": SimpleUploadedFile("a", b"a") for n in range(101)}
    for response in (
        client.post(address, "a=" + "x" * (FORM_LIMIT - 1), content_type=FORM),
        client.post(address, {"file": SimpleUploadedFile("photo.jpg", b"x" * LIMIT)}),
        client.post(address, fields, content_type=FORM),
        client.post(address, files),
        client.get(f"{address}?{fields}"),
    ):
        assert said(response) == (413, title)


def test_the_limits_themselves_are_allowed(client):
    form = "a=" + "x" * (FORM_LIMIT - 2)
    assert client.post("/en/count/", form, content_type=FORM).content == b"1"
    assert client.post("/en/count/", {"a": "x" * (LIMIT - 1000)}).content == b"1"
    assert client.post("/en/count/", {f"f{n}": 1 for n in range(1990)}).content == b"1990"


def test_a_wrong_method_gets_a_page(client):
    response = client.post("/ja/")
    assert said(response) == (405, "この方法では開けないアドレスです")
    assert response["Allow"] == "GET, HEAD"


def test_a_write_without_the_csrf_token_is_refused():
    response = Client(enforce_csrf_checks=True).post("/en/count/")
    assert said(response) == (403, "The form has expired")


def test_a_mangled_form_is_refused(client):
    response = client.post("/en/count/", b"x", content_type="multipart/form-data; boundary=")
    assert said(response) == (400, "That could not be read")


def test_a_failed_write_is_reported_as_not_saved(client):
    assert said(client.post("/en/full/")) == (503, "Not saved")
    assert said(client.post("/ja/full/")) == (503, "保存できませんでした")
    assert said(client.get("/en/full/")) == (503, "The database is not answering")


@pytest.mark.django_db
@pytest.mark.parametrize("earlier_visits", [0, 1])
def test_so_is_a_session_that_could_not_be_saved(client, monkeypatch, earlier_visits):
    for _ in range(earlier_visits):
        client.post("/en/remember/")
    monkeypatch.setattr(Session, "save", fail)
    assert said(client.post("/en/remember/")) == (503, "Not saved")


def fail(*args, **options):
    raise OperationalError("database or disk is full")


@pytest.mark.parametrize("path", ["/en/bug/s3cret/", "/bug/s3cret/"])
def test_a_fault_gets_a_page_and_is_logged_without_its_address(client, caplog, path):
    [console] = [h for h in logging.getLogger().handlers if h.name == "console"]
    assert any(isinstance(each, RoutesOnly) for each in console.filters)
    response = client.get(f"{path}?k=s3cret", headers={"Accept-Language": "en"})
    assert said(response) == (500, "Something went wrong")
    assert f"500 GET {path.replace('s3cret', '<key>')}" in caplog.text
    assert "ZeroDivisionError" in caplog.text
    assert "s3cret" not in caplog.text


@pytest.mark.parametrize("path", ["/en/", "/ja/nothing/", "/en/bug/x/"])
def test_pages_are_guarded_by_headers(client, path):
    response = client.get(path)
    assert set(response["Content-Security-Policy"].split("; ")) == {
        "default-src 'self'",
        "img-src 'self' data:",
        "base-uri 'none'",
        "object-src 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    }
    assert response["Referrer-Policy"] == "same-origin"
    assert response["X-Content-Type-Options"] == "nosniff"
    assert "Cross-Origin-Opener-Policy" not in response


def test_error_pages_are_neither_kept_nor_indexed(client):
    response = client.get("/en/nothing/")
    assert "no-store" in response["Cache-Control"]
    assert response["X-Robots-Tag"] == "noindex"


def test_robots_stay_out_of_endless_queries(client):
    assert client.get("/robots.txt").content == b"User-agent: *\nDisallow: /*?\n"


@pytest.mark.django_db
def test_health_is_whether_the_database_answers(client):
    assert client.get("/healthz").status_code == 200
    with connection.execute_wrapper(fail):
        assert client.get("/healthz").status_code == 503
