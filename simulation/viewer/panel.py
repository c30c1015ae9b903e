"""Beside the field: what is recalled, the strategies learnt, and the tally."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from pygame import Rect

from ...agent.advice import Silence
from ...strategies.play import Label, Play
from . import theme
from .pen import Pen
from .picture import Picture
from .pitch import Pitch, draw_lines

LEFT, WIDTH = theme.PANEL.left, theme.PANEL.width
RECALL_TOP, STRATEGIES_TOP, TALLY_TOP = 26, 134, 508  # pixels
CARD = Rect(LEFT, STRATEGIES_TOP + 16, 121, 104)
CARD_GAP = 10  # pixels
COLUMNS, CARDS = 2, 6
PLAYS_ON_CARD = 4
DOTS_IN_ROW, DOT_ROWS = 12, 2
DOT_PITCH = WIDTH / DOTS_IN_ROW  # pixels
HEADLINES = {
    Silence.NOTHING_LEARNT: "Watching",
    Silence.NEW_PLAY: "A new play",
    Silence.CONTRADICTED: "A new ending",
}


def draw_panel(pen: Pen, picture: Picture) -> None:
    _draw_recall(pen, picture)
    _draw_strategies(pen, picture)
    _draw_tally(pen, picture.outcomes)


def _heading(pen: Pen, top: int, text: str, note: str = "") -> None:
    pen.text(text, complex(LEFT, top), 18, theme.MUTED)
    pen.text(note, complex(LEFT + WIDTH, top), 18, theme.MUTED, "midright")


def _draw_recall(pen: Pen, picture: Picture) -> None:
    advice = picture.advice
    _heading(pen, RECALL_TOP, "RECALL")
    bar = Rect(LEFT, RECALL_TOP + 50, WIDTH, 6)
    pen.box(bar, theme.CARD, 3)
    if advice.recalled:
        headline, colour = f"Strategy {advice.strategy}", theme.GHOST
        detail = f"{'mirror image of' if advice.mirrored else 'like'} stored play {advice.nearest}"
        pen.text(f"{advice.probability:.0%}", complex(bar.right, RECALL_TOP + 30), 30, colour, "midright")
        pen.box(bar.move_to(width=WIDTH * advice.probability), colour, 3)
    else:
        silence = advice.silence or Silence.NEW_PLAY
        headline, colour, detail = HEADLINES.get(silence, "Waiting"), theme.TEXT, str(silence)
    pen.text(headline, complex(LEFT, RECALL_TOP + 30), 30, colour)
    pen.text(detail, complex(LEFT, RECALL_TOP + 72), 18, theme.MUTED)


def _draw_strategies(pen: Pen, picture: Picture) -> None:
    """A card for each cluster. If they are too many, the recalled one and the largest."""
    clusters: defaultdict[int, list[Play]] = defaultdict(list)
    for play, strategy in picture.entries:
        clusters[strategy or 0].append(play)
    recalled = picture.advice.strategy if picture.advice.recalled else None
    shown = sorted(sorted(clusters, key=lambda key: (key != recalled, -len(clusters[key])))[:CARDS])
    _heading(pen, STRATEGIES_TOP, "STRATEGIES", f"{len(shown)} of {len(clusters)}" * (len(clusters) > CARDS))
    for place in range(CARDS):
        row, column = divmod(place, COLUMNS)
        card = CARD.move(column * (CARD.width + CARD_GAP), row * (CARD.height + CARD_GAP))
        pen.box(card, theme.CARD, width=place >= len(shown))
        if place < len(shown):
            strategy = shown[place]
            _draw_card(pen, card, picture, strategy, clusters[strategy])
            if strategy == recalled:
                pen.box(card.inflate(4, 4), theme.GHOST, 8, 2)


def _draw_card(pen: Pen, card: Rect, picture: Picture, strategy: int, plays: list[Play]) -> None:
    lawn = card.move_to(height=card.height - 22)
    pen.box(lawn, theme.GRASS)
    pen.text(f"#{strategy}", complex(card.left + 8, card.bottom - 10), 17, theme.TEXT)
    count = f"{len(plays)} play{'s' * (len(plays) > 1)}"
    pen.text(count, complex(card.right - 8, card.bottom - 10), 17, theme.MUTED, "midright")
    pitch = Pitch.fitting(plays[-1].field, picture.frame.side, lawn)
    pen.surface.set_clip(lawn)
    draw_lines(pen, pitch, 0.35)
    for play in plays[-PLAYS_ON_CARD:]:
        for kick in play.kicks:
            colour = theme.RECALLED if kick.label is Label.KICK_SHOOT else theme.GHOST
            pen.line((pitch.pixel(kick.start), pitch.pixel(kick.end)), colour)
        pen.circle(pitch.pixel(play.spot), 2.5, theme.BALL)
    pen.surface.set_clip(None)


def _draw_tally(pen: Pen, outcomes: Sequence[str]) -> None:
    _heading(pen, TALLY_TOP, "TALLY")
    rows = -(-len(outcomes) // DOTS_IN_ROW)
    for place, outcome in enumerate(outcomes[max(rows - DOT_ROWS, 0) * DOTS_IN_ROW :]):
        row, column = divmod(place, DOTS_IN_ROW)
        centre = complex(LEFT + 8 + column * DOT_PITCH, TALLY_TOP + 24 + row * DOT_PITCH)
        pen.circle(centre, 7, theme.OUTCOMES.get(outcome, theme.MUTED))
    for place, (outcome, count) in enumerate(Counter(outcomes).items()):
        row, column = divmod(place, COLUMNS)
        spot = complex(LEFT + column * (CARD.width + CARD_GAP), TALLY_TOP + 70 + row * 18)
        pen.text(f"{outcome}  {count}", spot, 22, theme.OUTCOMES.get(outcome, theme.MUTED))
