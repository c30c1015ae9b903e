"""The scouting report's pictures."""

from collections.abc import Callable, Sequence

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, FancyArrowPatch, Rectangle
from scipy.cluster import hierarchy

from ..world.field import Field
from ..world.geometry import Vec
from .clustering import dendrogram
from .dossier import Dossier, Strategy
from .likeness import SAME_STRATEGY
from .play import Label, Play
from .reference import scale, scaled

ATTACKER, DEFENDER, LINES, GRASS, GREY = "#d98a00", "#2f6fd0", "#9db39f", "#f3f8f2", "#8a94a1"
KICK_COLOURS = {Label.KICK_PASS: "#1c2430", Label.KICK_SHOOT: "#d1242f", Label.KICK_CLEAR: GREY}
MARKERS = {Label.MARK_BALL: "s", Label.MARK_SHOOT: "^", Label.MARK_PASS: "D"}
EARLIER_ALPHA = 0.25
MOST_DRAWN = 20  # plays of one strategy, the latest
MOST_LEAVES = 80  # that a dendrogram has room to name
CENTRE_CIRCLE = 0.5  # m
GOAL_DEPTH = 0.18  # m
MIDDLE = 0.5  # m from the long axis, within which the first kick tells a play's side

Placing = Callable[[Vec], tuple[float, float]]


def draw_strategy(strategy: Strategy) -> Figure:
    """The latest play in full, over the kicks and deployments of earlier ones, mirrored to its side."""
    *earlier, (number, latest) = list(strategy.plays.items())[-MOST_DRAWN:]
    figure, axes = _field(latest.field)
    for _, play in earlier:
        _draw_play(
            axes, play, _placing(play, latest.field, _on_left(play) != _on_left(latest)), EARLIER_ALPHA
        )
    place = _placing(latest, latest.field)
    _draw_play(axes, latest, place, 1.0)
    for robot in {kick.robot for kick in latest.kicks} | {
        kick.receiver for kick in latest.kicks if kick.receiver is not None
    }:
        run = [
            s.robots[robot]
            for s in latest.snapshots
            if s.time >= latest.deployment.time and robot in s.robots
        ]
        axes.plot(np.real(run), np.imag(run), ":", color=ATTACKER)
    for label, marker in MARKERS.items():
        spots = [mark.end for mark in latest.marks if mark.label is label]
        axes.plot(np.real(spots), np.imag(spots), marker, color=DEFENDER, markersize=5, fillstyle="none")
    key = [Line2D([], [], color=colour, label=label) for label, colour in KICK_COLOURS.items()]
    key += [
        Line2D([], [], color=KICK_COLOURS[Label.KICK_PASS], linestyle="--", label="Chip"),
        Line2D([], [], color=ATTACKER, linestyle="", marker="o", label="Attacker at the first touch"),
        Line2D([], [], color=ATTACKER, linestyle=":", label="Run"),
    ]
    key += [
        Line2D(
            [], [], color=DEFENDER, linestyle="", marker=marker, fillstyle="none", label=f"Defender's {label}"
        )
        for label, marker in MARKERS.items()
    ]
    title = f"Play {number}" + ", and faintly\nthe earlier ones" * bool(earlier)
    axes.legend(
        handles=key, title=title, loc="center left", bbox_to_anchor=(1, 0.5), frameon=False, alignment="left"
    )
    return figure


def draw_shots(strategies: Sequence[Strategy]) -> Figure:
    field = next(iter(strategies[0].plays.values())).field
    figure, axes = _field(field)
    for strategy in strategies:
        for play in strategy.plays.values():
            if shot := play.shot:
                place, colour = _placing(play, field), _colour(strategy.number)
                target = play.field.goal_line_crossing(shot.start, shot.end - shot.start) or shot.end
                axes.plot(
                    *zip(place(shot.start), place(target), strict=True),
                    color=colour,
                    linewidth=0.7,
                    alpha=0.6,
                )
                dot = {"boxstyle": "circle,pad=0.2", "color": colour}
                axes.text(
                    *place(shot.start),
                    str(strategy.number),
                    color="white",
                    size=7,
                    ha="center",
                    va="center",
                    bbox=dot,
                )
    return figure


def draw_dendrogram(dossier: Dossier) -> Figure:
    merges, clusters = dendrogram(dossier.playbook.distance_matrix()), dossier.clusters
    colours = [_colour(cluster) for cluster in clusters]
    for first, second, _, _ in merges.tolist():
        same = colours[int(first)] == colours[int(second)] and clusters[int(first)] == clusters[int(second)]
        colours.append(colours[int(first)] if same else GREY)
        clusters.append(clusters[int(first)])
    figure = Figure(figsize=(10, 3.4), layout="constrained")
    axes = figure.subplots()
    leaves = len(dossier.playbook)
    hierarchy.dendrogram(
        merges, MOST_LEAVES, "lastp", ax=axes, leaf_font_size=8, link_color_func=colours.__getitem__
    )
    axes.axhline(SAME_STRATEGY, color=GREY, linestyle="--", linewidth=0.8)
    axes.set(xlabel="Play" + ", or (number of plays)" * (leaves > MOST_LEAVES), ylabel="Distance (m)")
    axes.spines[["top", "right"]].set_visible(False)
    return figure


def _colour(strategy: int) -> str:
    palette = colormaps["tab10"]
    return to_hex(palette(strategy % palette.N))


def _on_left(play: Play) -> bool:
    return (play.spot if abs(play.spot.imag) > MIDDLE else play.kicks[0].end).imag > 0.0


def _placing(play: Play, field: Field, mirror: bool = False) -> Placing:
    """From the play's field to the one drawn."""
    factors = scale(play.field, field)

    def place(point: Vec) -> tuple[float, float]:
        point = scaled(point, factors.conjugate() if mirror else factors)
        return point.real, point.imag

    return place


def _draw_play(axes: Axes, play: Play, place: Placing, alpha: float) -> None:
    spots = np.array([place(spot) for spot in play.deployment.robots.values()]).reshape(-1, 2)
    axes.plot(*spots.T, "o", color=ATTACKER, alpha=alpha, markeredgewidth=0, markersize=7)
    for kick in play.kicks:
        arrow = FancyArrowPatch(
            place(kick.start), place(kick.end), arrowstyle="-|>", mutation_scale=11, shrinkA=0, shrinkB=0
        )
        arrow.set(color=KICK_COLOURS[kick.label], linestyle="--" if kick.chip else "-", alpha=alpha, zorder=3)
        axes.add_artist(arrow)


def _field(field: Field) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(8.4, 4.3))
    axes = figure.add_axes((0, 0, 0.7, 1))
    x, y = field.length / 2, field.width / 2
    axes.add_artist(Rectangle((-x, -y), 2 * x, 2 * y, facecolor=GRASS, edgecolor=LINES))
    axes.add_artist(Circle((0, 0), CENTRE_CIRCLE, fill=False, color=LINES))
    axes.plot((0, 0), (-y, y), color=LINES, linewidth=1)
    for end in (-1, 1):
        for depth, width in ((-field.area_depth, field.area_width), (GOAL_DEPTH, field.goal_width)):
            axes.add_artist(Rectangle((end * x, -width / 2), end * depth, width, fill=False, color=LINES))
    margin = field.boundary + GOAL_DEPTH
    axes.set(xlim=(-x - margin, x + margin), ylim=(-y - margin, y + margin), aspect="equal")
    axes.set_axis_off()
    return figure, axes
