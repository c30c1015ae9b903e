"""A dossier as JSON and as CSV: capture times, and metres in the axes of each play's log."""

import csv
import io
from pathlib import Path

from ..world.files import replacing
from ..world.geometry import Vec
from .dossier import Dossier
from .play import Action, Play

DECIMALS = 3  # millimetres and milliseconds
COLUMNS = (
    "team", "log", "play", "cluster", "kind", "ending", "role",
    "robot", "label", "time", "until", "start_x", "start_y", "end_x", "end_y",
)  # fmt: skip
FORMULA_STARTS = ("=", "+", "-", "@")


def as_json(dossier: Dossier) -> dict[str, object]:
    plays = zip(dossier.playbook.plays, dossier.clusters, strict=True)
    return {"team": dossier.team, "plays": [_play(play, cluster) for play, cluster in plays]}


def write_csv(path: Path, dossier: Dossier) -> None:
    """A row for each action of either team."""
    text = io.StringIO()
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(COLUMNS)
    for number, (play, cluster) in enumerate(zip(dossier.playbook.plays, dossier.clusters, strict=True)):
        context = _inert(dossier.team), _inert(play.source), number, cluster, play.kind, play.ending
        for role, actions in (("attacker", play.actions), ("defender", play.marks)):
            for robot, label, time, until, start, end in actions:
                times = round(time, DECIMALS), round(until, DECIMALS)
                table.writerow(
                    (*context, role, robot, label, *times, *_point(play, start), *_point(play, end))
                )
    with replacing(path) as file:
        file.write(text.getvalue().encode("utf-8-sig", "replace"))  # Excel needs the mark to read UTF-8


def _inert(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return "'" + text if text.lstrip().startswith(FORMULA_STARTS) else text


def _point(play: Play, point: Vec) -> list[float]:
    turned = play.side.turn(point)
    return [round(turned.real, DECIMALS), round(turned.imag, DECIMALS)]


def _play(play: Play, cluster: int) -> dict[str, object]:
    extras = {kick.action: {"chip": kick.chip, "receiver": kick.receiver} for kick in play.kicks}
    return {
        "log": play.source,
        "kind": play.kind,
        "start": round(play.start, DECIMALS),
        "first_touch": round(play.kicks[0].time if play.first_touch is None else play.first_touch, DECIMALS),
        "end": round(play.end, DECIMALS),
        "ending": play.ending,
        "cluster": cluster,
        "spot": _point(play, play.spot),
        "actions": [_action(play, action) | extras.get(action, {}) for action in play.actions],
        "marks": [_action(play, action) for action in play.marks],
    }


def _action(play: Play, action: Action) -> dict[str, object]:
    return {
        "robot": action.robot,
        "label": action.label,
        "time": round(action.time, DECIMALS),
        "until": round(action.until, DECIMALS),
        "start": _point(play, action.start),
        "end": _point(play, action.end),
    }
