"""However the organiser gets to the truth about who was there, the standings are the same."""

import random

import pytest

from tests.referee.devices import log_of
from tests.referee.meetups.hosting import about, done, merge, rows, set_result, submit, undo

PLAYERS = list("ABCDEFGH")
# Ghost never comes. Late comes for the second game. Twin is A, who is on the list twice.
LISTED = [*PLAYERS, "Ghost", "Late", "Twin"]


class Evening:
    """Two games at each of two tables. The seed decides what really happens at them."""

    def __init__(self, device, seed):
        self.device, self.chance = device, random.Random(seed)
        self.attendance = dict.fromkeys(PLAYERS, "back") | {"Ghost": "absent", "Late": "absent"}
        self.used_seats = set()
        self.meetup = device.organise(",".join(LISTED), tables=2, chips=2, **self.draw_tables())

    def draw_tables(self):
        """The fields of the seating form. Those who are not there get a seat too."""
        here = [name for name, state in self.attendance.items() if state == "back"]
        self.chance.shuffle(here)
        self.groups = {1: here[::2], 2: here[1::2]}
        numbers = {name: self.chance.choice([1, 2]) for name in LISTED}
        numbers |= {name: number for number, group in self.groups.items() for name in group}
        return {f"seat:{name}": number for name, number in numbers.items()}

    def play(self):
        self.play_games()
        self.attendance["Late"] = "back"
        self.pause("Late")
        done(submit(self.device, self.meetup, "reshuffle/", self.draw_tables()))
        self.play_games()
        done(submit(self.device, self.meetup, "end/"))
        self.finish()
        return sorted(rows(self.meetup))

    def play_games(self):
        """A table records its rounds, or only its result. Someone goes home half way."""
        chance, tables = self.chance, {n: self.meetup.game_at(n) for n in self.groups}
        chips = {n: dict.fromkeys(group, 2) for n, group in self.groups.items()}
        for number, table in tables.items():
            used = table.seats.filter(person__name__in=self.groups[number])
            self.used_seats.update(used.values_list("pk", flat=True))
        result_only = chance.choice([None, 1, 2])
        for leaving in (False, True):
            self.pause()
            if leaving:
                leaver = chance.choice([*chips[1], *chips[2]])
                self.attendance[leaver] = "home"
                self.pause(leaver)
            for number in sorted(tables.keys() - {result_only}):
                self.play_rounds(tables[number], chips[number])
        if result_only:
            table, group = tables[result_only], self.groups[result_only]
            unused = [player for player in log_of(table).game.playing if player not in group]
            order = [*unused, *chance.sample(group, len(group))]
            done(set_result(self.device, self.meetup, table, *order))

    def play_rounds(self, table, chips):
        for _ in range(3):
            still_in = [name for name in chips if chips[name] and self.attendance[name] == "back"]
            if len(still_in) > 1:
                loser = self.chance.choice(still_in)
                chips[loser] -= 1
                self.device.lose(table, loser)

    def press(self, name, button, **fields):
        return done(about(self.device, self.meetup, name, button, **fields))

    def tick_seats(self, name, wanted):
        seats = [seat.pk for seat in self.meetup.people.get(name=name).seats.order_by("pk")]
        self.press(name, "played", shown=seats, seat=[pk for pk in seats if wanted(pk)])

    def merge_twin(self, seated_as):
        if self.meetup.people.filter(name="Twin").exists():
            done(merge(self.device, self.meetup, "Twin", "A", seated_as))


class Careful(Evening):
    """The truth is entered at once."""

    def play(self):
        self.press("Ghost", "absent"), self.press("Late", "absent"), self.press("Twin", "absent")
        self.merge_twin("A")
        return super().play()

    def pause(self, changed=None):
        if changed:
            self.press(changed, "late" if changed == "Late" else "home")

    def finish(self):
        pass


class Careless(Evening):
    """Slips are made in every pause. Empty seats may go unnoticed until the meetup has ended."""

    def __init__(self, device, seed):
        super().__init__(device, seed)
        self.slips = random.Random(f"slips {seed}")

    def pause(self, changed=None):
        touched = {changed, *(self.slip() for _ in range(5))}
        # The tables are about to play on, so they must have the people who are really there.
        for name in sorted(touched & self.attendance.keys()):
            if self.attendance[name] != "absent":
                self.enter_truth(name)

    def finish(self):
        self.pause()
        self.merge_twin("A")
        for name in self.attendance:
            self.enter_truth(name)

    def enter_truth(self, name):
        self.press(name, self.attendance[name])
        self.tick_seats(name, self.used_seats.__contains__)

    def slip(self):
        """Make one change, right or wrong, and give the name of the person whom it is about."""
        slips, device, meetup = self.slips, self.device, self.meetup
        person = slips.choice(list(meetup.people.all()))
        name = person.name
        match slips.choice(["button"] * 4 + ["list", "list", "seats", "merge", "undone"]):
            case "button":
                for button in slips.choices(["home", "absent", "back", "late"], k=2):
                    self.press(name, button)
            case "list":
                done(device.act(meetup, "people/", {"was_away" if person.away else "away": name}))
            case "seats":
                self.tick_seats(name, lambda _: slips.random() < 0.5)
            case "merge":
                self.merge_twin(slips.choice(["A", "Twin"]))
                return "A"
            case "undone":
                self.press(name, "back" if person.away else "absent")
                done(undo(device, meetup))
        return name


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.repeat) for seed in range(1, 5))]
)
def test_the_way_to_the_truth_does_not_matter(referee, seed):
    expected = Careful(referee, seed).play()
    assert len(expected) > 3
    assert Careless(referee, seed).play() == expected
