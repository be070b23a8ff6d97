"""The walkthrough's pages, as a browser without scripts uses them."""

from functools import lru_cache
from html.parser import HTMLParser

import pytest
from django.http import QueryDict
from django.urls import reverse

from rules.wording.rule_titles import RULE_TITLES
from tests.pages import soup, text
from tests.rules.learn.walking import ALL_RULES, every_step, rules_id, solved


class Tags(HTMLParser):
    """The attributes of every tag. Building a whole tree takes far longer than serving the page."""

    def __init__(self, response):
        super().__init__()
        self.found = []
        self.feed(response.text.partition("</header>")[2])

    def handle_starttag(self, tag, attrs):
        self.found.append(dict(attrs))


@lru_cache(maxsize=1)
def tags(response):
    return Tags(response).found


def fields(controls):
    sent = {}
    for control in controls:
        sent.setdefault(control["name"], []).append(control["value"])
    return sent


def hidden_fields(response):
    return fields(tag for tag in tags(response) if tag.get("type") == "hidden")


def marked(response):
    """What the form sends if the learner follows the solution's marks."""
    return fields(tag for tag in tags(response) if tag.keys() & {"checked", "data-marked"})


def by_id(response):
    return {tag.get("id"): tag for tag in tags(response)}


def send(client, response, **answer):
    return client.get(by_id(response)["step"]["action"], hidden_fields(response) | answer)


@pytest.mark.parametrize(
    "rules", [ALL_RULES[0], pytest.param(ALL_RULES[-1], marks=pytest.mark.repeat)], ids=rules_id
)
def test_asking_for_help_and_following_it_finishes_every_step(client, rules):
    language = "ja" if rules.pack == "italian" else "en"
    for step in every_step(rules):
        path = "start" if step.id.startswith("start-") else "step"
        chosen = {"rules": rules.preset, "pack": rules.pack}
        response = client.get(f"/{language}/learn/{path}/{step.id}/", chosen)
        for question, answer, _reply in solved(step.task):
            if not question.hint:
                response = send(client, response, do=answer.button)
                continue
            response = send(client, response, stuck=1)
            assert "hint" in by_id(response), step.id
            response = send(client, response, stuck=1)
            assert "solution" in by_id(response), step.id
            assert sum("data-prompt" in tag for tag in tags(response)) == 1, step.id
            response = send(client, response, **marked(response))
        assert "onward" in by_id(response), step.id


@pytest.mark.parametrize("rule_id", RULE_TITLES)
def test_a_rule_leads_to_a_step_that_cites_it(client, rule_id):
    response = client.get(f"/en/learn/rule/{rule_id}/", follow=True)
    assert response.redirect_chain[0][0].startswith("/en/learn/step/")
    assert f'href="/en/rules/#{rule_id}"' in response.text


def test_a_rule_leads_to_its_lesson_under_the_rules_asked_for(client):
    response = client.get("/en/learn/rule/T1/?rules=traditional&pack=italian&ace_low=true")
    assert response.url == "/en/learn/step/equal-sets/?rules=traditional&pack=italian"


@pytest.mark.parametrize("path", ["rule/Z9/", "rule/H/", "step/nothing/", "start/aim/"])
def test_an_unknown_address_is_not_found(client, path):
    assert client.get(f"/en/learn/{path}").status_code == 404


@pytest.mark.parametrize("path", ["", "start/", "step/aim/", "rule/H8/", "finish/"])
def test_pages_are_only_read(client, path):
    assert client.post(f"/en/learn/{path}").status_code == 405


def test_the_map_links_to_every_step_and_onwards(client):
    links = {link["href"] for link in soup(client.get("/en/learn/")).select("main a")}
    steps = [step.id for step in every_step(ALL_RULES[0]) if not step.id.startswith("start-")]
    assert links >= {f"/en/learn/step/{step_id}/" for step_id in steps}
    assert links >= {"/en/learn/start/", "/en/learn/drills/", "/en/rules/aid/", "/en/teach/"}


@pytest.mark.parametrize(
    "query",
    [
        "pick=ZZ&do=exchange",
        "pick=KS&pick=KS&do=exchange",
        "do=fold",
        "option=1&do=exchange",
        "past=",
        "past=exchange..KS",
        "past=exchange..KS.7D&pick=4D&pick=5D&do=draw",
        "past=exchange..KS.7D&past=draw..4D&past=draw..5D",
        "pick=%00&do=exchange",
    ],
)
def test_a_mangled_answer_starts_the_step_afresh_and_says_so(client, query):
    response = client.get(f"/en/learn/step/draw-or-keep/?under=meetup&{query}")
    assert "does not fit the step" in text(response, "#coach")
    assert hidden_fields(response) == {"under": ["meetup"], "cards": ["french"]}


def test_sending_nothing_is_not_counted_as_a_mistake(client):
    response = send(client, client.get("/en/learn/step/ties/"), do="check")
    assert "Tap your answer first" in text(response, "#coach")
    response = send(client, response, pick=["fox", "owl"], do="check")
    assert soup(response).select("[data-step=ties][data-mark=clean]")


def test_cards_left_ticked_are_no_part_of_a_challenge(client):
    sent = {"under": "meetup", "pick": ["AS", "7S"], "do": "challenge"}
    assert hidden_fields(client.get("/en/learn/step/challenge/", sent))["past"] == ["challenge."]


def test_a_wrong_answer_stays_marked_and_help_is_remembered_to_the_end(client):
    response = send(client, client.get("/en/learn/step/first-dealer/"), pick="fox", do="check")
    assert marked(response) == {"pick": ["fox"]}
    response = send(client, response, pick=["fox", "hare"], do="check")
    assert "help" not in hidden_fields(response)
    response = send(client, response, pick="hare", do="check")
    assert soup(response).select("[data-step=first-dealer][data-mark=helped]")


def test_changing_the_preset_restarts_the_step_under_it(client):
    answered = "/en/learn/step/equal-sets/?under=meetup&pick=bear&do=check"
    assert "Well done" in text(client.get(answered), "#coach")
    response = client.get(answered + "&rules=traditional")
    assert text(response, "#coach") == "The rules have changed, so the step starts afresh."
    assert text(response, "[data-prompt]") == "Tap everyone who pays a chip."
    assert "upside down" in text(response, "#text")


def test_the_rules_of_a_link_go_on_to_the_next_step_and_change_no_setting(client):
    query = "?rules=traditional&pack=italian"
    response = send(client, client.get(f"/en/learn/step/equal-sets/{query}"), stuck=1)
    response = send(client, response, stuck=1)
    response = send(client, response, **marked(response))
    assert by_id(response)["onward"]["href"] == f"/en/learn/step/equal-sequences/{query}"
    assert "upside down" not in text(client.get("/en/learn/step/equal-sets/"), "#text")


def test_sending_nothing_after_the_solution_marks_it_again(client):
    response = client.get("/en/learn/step/ties/?under=meetup&help=3&do=check")
    assert sorted(marked(response)["pick"]) == ["fox", "owl"]


@pytest.mark.parametrize(
    ("shown", "elsewhere", "pays", "told"),
    [
        ("rules=meetup&pack=french", "rules=traditional", ["fox", "bear"], "Meetup rules"),
        ("rules=traditional&pack=french", "pack=italian", ["fox"], ""),
    ],
)
def test_an_answer_is_judged_as_it_was_asked_whatever_another_tab_chose(
    client, shown, elsewhere, pays, told
):
    client.post(reverse("setting"), QueryDict(shown).dict())
    asked = client.get("/en/learn/step/same-top/")
    client.post(reverse("setting"), QueryDict(elsewhere).dict())
    chosen = client.cookies["mambassa_setting"].value
    response = send(client, asked, pick=pays, do="check")
    assert "Well done" in text(response, "#coach")
    assert text(response, "#kept-rules").partition(": ")[2].removesuffix(".") == told
    assert client.cookies["mambassa_setting"].value == chosen


def test_the_rivals_cards_stay_face_down_until_the_showdown(client):
    page = soup(client.get("/en/learn/step/not-last/"))
    assert len(page.select("[data-spot=fox] .card")) == 4
    assert not page.select("[data-spot=fox] [data-code], [data-spot=stock] [data-code]")
