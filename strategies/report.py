"""The scouting report: one HTML file that needs nothing else."""

from datetime import UTC, datetime
from pathlib import Path

from .diagrams import draw_dendrogram, draw_shots, draw_strategy
from .dossier import Dossier, pattern
from .page import write_page
from .play import Play

UNIX_TIMES = 1e9, 1e10  # s; a simulator's clock starts near zero


def write_report(path: Path, dossier: Dossier) -> None:
    write_page(
        path,
        Path(__file__).with_name("report.html.jinja"),
        dossier=dossier,
        plays=dossier.playbook.plays,
        strategies=dossier.strategies,
        draw_dendrogram=draw_dendrogram,
        draw_shots=draw_shots,
        draw_strategy=draw_strategy,
        pattern=pattern,
        whistle=_whistle,
        shot=_shot,
    )


def _whistle(play: Play) -> str:
    if UNIX_TIMES[0] < play.start < UNIX_TIMES[1]:
        return f"{datetime.fromtimestamp(play.start, UTC):%Y-%m-%d %H:%M:%S} UTC"
    return f"{play.start:.1f} s"


def _shot(play: Play) -> str:
    shot = play.shot
    if shot is None:
        return "none"
    origin, wait = play.side.turn(shot.start), shot.time - play.kicks[0].time
    return f"({origin.real:.1f}, {origin.imag:.1f}) after {wait:.1f} s"
