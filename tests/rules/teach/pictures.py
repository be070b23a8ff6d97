"""Reading a slide's picture from the page, as the people at the table see it."""

from typing import NamedTuple

from rules.engine.cards import CARDS


class Seen(NamedTuple):
    kind: str
    text: str
    x: float
    y: float
    look: str


def frames_by_line(slide):
    """For each line, its frames; for each frame, the pieces in view from left to right."""
    counts = [int(line["data-frames"]) for line in slide.select(".say button")]
    frames = [[] for _ in range(sum(counts))]
    for piece in slide.find_all("g", class_=True):
        kind = piece["class"][0].removesuffix("-piece")
        said = (
            piece.use["href"][-2:] if kind == "card" else getattr(piece.find("text"), "string", "")
        )
        x, y = piece["transform"].partition("(")[2].partition(")")[0].split()
        unmoving = "|".join([f"{x} {y} 1 {piece.get('data-look', '')}"] * len(frames))
        for frame, pose in zip(frames, piece.get("data-moves", unmoving).split("|"), strict=True):
            if pose:
                x, y, _scale, look = [*pose.split(), ""][:4]
                frame.append(Seen(kind, said, float(x), float(y), look))
    ordered = iter([sorted(frame, key=lambda seen: seen.x) for frame in frames])
    return [[next(ordered) for _ in range(count)] for count in counts]


def monte_and_hand(frame):
    cards = [seen for seen in frame if seen.kind == "card" and seen.x < 280]
    return tuple(
        tuple(CARDS[seen.text] for seen in cards if (seen.y > 140) == lower)
        for lower in (False, True)
    )


def numbers(frame):
    return [float(seen.text) for seen in frame if seen.look == "big"]


def hands_at_seats(frame):
    cards = [CARDS[seen.text] for seen in frame if seen.kind == "card" and seen.y > 140]
    return {str(at // 4 + 1): tuple(cards[at : at + 4]) for at in range(0, len(cards), 4)}


def chips_at_seats(frame):
    held = [seen.x for seen in frame if seen.kind == "chip" and seen.y > 140]
    return {str(seat + 1): sum(x // 133.4 == seat for x in held) for seat in range(3)}
