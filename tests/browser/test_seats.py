"""The shared seat: a script draws it as the server does, and eight fit a small phone."""

from dataclasses import asdict

from django.template import Context, Template

from rules.web.seats import Seat

SEATS = [
    Seat("山田太郎", 4, deals=True),
    Seat("山田花子", 1),
    Seat("Christopher Anderson", 12, mood="wins"),
    Seat("Christopher Andersen", 5, mood="loses"),
    Seat("ボードゲームが大好きな山田太郎", 2),
    Seat("ボードゲームが大好きな山田花子", 0),
    Seat("<b>Aki</b>", 0, left=True),
    Seat("W" * 30, 6),
]
_FELT = """{% load seats %}
<link rel="stylesheet" href="{% static 'rules/seat.css' %}">
<template>{% blank_seat %}{% endblank_seat %}</template>
{% for one in seats %}{% seat one %}{% endseat %}{% endfor %}"""
_COMPARED = """async ([html, seats]) => {
  const felt = document.querySelector("main");
  felt.style.cssText = "display: grid; grid-template-columns: 135px 135px; gap: 10px; flex: none";
  felt.innerHTML = html;
  await new Promise((done) => felt.querySelector("link").addEventListener("load", done));
  const script = felt.querySelector("link").href.replace("/built/", "/").replace(/css$/, "js");
  const { drawSeat } = await import(script);
  const template = felt.querySelector("template");
  const parts = (seat) => [seat, ...seat.querySelectorAll("*")].map((part) => [
    part.tagName, [...part.classList].sort(), part.getAttribute("aria-label"),
    part.dataset.player, part.dataset.chips, part.dataset.deals,
    part.children.length || part.textContent,
  ]);
  const served = [...felt.querySelectorAll(".seat")];
  const names = [...felt.querySelectorAll(".seat-name")];
  return {
    served: served.map(parts),
    scripted: seats.map((seat) => parts(drawSeat(template, seat))),
    cut: names.filter((name) => name.scrollWidth > name.clientWidth).length,
    height: served.at(-1).getBoundingClientRect().bottom - served[0].getBoundingClientRect().top,
  };
}"""


def test_a_script_draws_the_same_seats_and_no_name_is_cut_short(phone):
    page = phone()
    page.goto("/en/learn/finish/")
    html = Template(_FELT).render(Context({"seats": SEATS}))
    drawn = page.evaluate(_COMPARED, [html, list(map(asdict, SEATS))])
    assert drawn["scripted"] == drawn["served"]
    assert drawn["cut"] == 0
    assert drawn["height"] < page.viewport_size["height"] / 2
