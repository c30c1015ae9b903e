"""What happens on the field: the play, its ghost, and the advice."""

from collections.abc import Iterable, Iterator

from pygame import Color, Rect

from ...agent.advice import Post, Threat
from ...strategies.play import KICK_SET, Action, Label, Play
from ...world.field import ROBOT_RADIUS
from ...world.frame import Robot
from ...world.geometry import Vec, facing
from . import theme
from .pen import Pen, square
from .picture import Picture
from .pitch import Pitch, draw_lines

LEAST_ROBOT = 9.0  # pixels of radius, to hold a number
BALL_SIZE = 4.5  # pixels
BALL_GROWTH = 8.0  # pixels per metre of height
LEAST_THREAT = 0.05  # probability
LABEL_LIFE = 0.15  # s for which a label outlasts its action
KICK_LABEL_LIFE = 0.8  # s
AROUND = (-27j, 27j, 58, -58, -46j, 46j)  # pixels from a thing to its label, by preference


def draw_action(pen: Pen, pitch: Pitch, picture: Picture) -> None:
    frame, advice = picture.frame, picture.advice
    radius = max(ROBOT_RADIUS * pitch.scale, LEAST_ROBOT)
    threats = [threat for threat in reversed(advice.threats) if threat.probability >= LEAST_THREAT]
    for threat in threats:
        _draw_opening(pen, pitch, threat)
    draw_lines(pen, pitch)
    for threat in threats:
        _draw_threat(pen, pitch, threat)
    if recalled := picture.recalled:
        _draw_ghost(pen, pitch, recalled, advice.mirrored, radius)
    pen.line([pitch.pixel(point) for point in picture.trail], theme.faint(theme.BALL, 0.8), 2)
    taken = [_draw_post(pen, pitch, post, frame.ours, radius) for post in advice.posts]
    for robots, colour in ((frame.ours, picture.colour), (frame.theirs, picture.colour.other)):
        taken += (_draw_robot(pen, pitch, robot, theme.TEAMS[colour], radius) for robot in robots)
    if ball := frame.ball:
        size = BALL_SIZE + BALL_GROWTH * min(ball.height, 1.0)
        pen.circle(pitch.pixel(ball.position), size + 1.5, theme.BACKGROUND)
        pen.circle(pitch.pixel(ball.position), size, theme.BALL)
        taken.append(square(pitch.pixel(ball.position), size))
    for text, point, ink in _labels(picture):
        pen.tag(text, [pitch.pixel(point) + offset for offset in AROUND], ink, taken)


def _draw_opening(pen: Pen, pitch: Pitch, threat: Threat) -> None:
    if threat.play is not None:
        posts = (pitch.field.goal + side * pitch.field.goal_width for side in (0.5j, -0.5j))
        corners = [pitch.pixel(point) for point in (threat.origin.vector(pitch.side), *posts)]
        pen.polygon(corners, theme.faint(theme.RECALLED, 0.2 if threat.probability > 0.5 else 0.1))


def _draw_threat(pen: Pen, pitch: Pitch, threat: Threat) -> None:
    origin, target = (pitch.pixel(point.vector(pitch.side)) for point in (threat.origin, threat.target))
    if threat.play is None:
        pen.line((origin, target), theme.faint(theme.SEEN, 0.15 + 0.4 * threat.probability))
    else:
        pen.arrow(origin, target, theme.faint(theme.RECALLED, min(0.4 + threat.probability, 1.0)), 2)


def _draw_post(pen: Pen, pitch: Pitch, post: Post, robots: Iterable[Robot], radius: float) -> Rect:
    spot = pitch.pixel(post.spot.vector(pitch.side))
    for robot in robots:
        if robot.id == post.robot:
            pen.line((pitch.pixel(robot.position), spot), theme.faint(theme.GUARDED, 0.7))
    pen.circle(spot, radius + 5, theme.GUARDED, 2)
    return square(spot, radius + 5)


def _draw_ghost(pen: Pen, pitch: Pitch, play: Play, mirrored: bool, radius: float) -> None:
    """The stored passes, and each attacker's run up to the shot."""

    def pixel(point: Vec) -> Vec:
        return pitch.pixel((point.conjugate() if mirrored else point) - play.field.goal + pitch.field.goal)

    until = play.shot.time if play.shot else play.end
    snapshots = [snapshot for snapshot in play.snapshots if play.deployment.time <= snapshot.time <= until]
    for robot in play.deployment.robots:
        run = [snapshot.robots[robot] for snapshot in snapshots if robot in snapshot.robots]
        pen.line([pixel(point) for point in run], theme.faint(theme.GHOST, 0.3))
        for point in run[-1:]:
            pen.circle(pixel(point), radius + 3, theme.faint(theme.GHOST, 0.6), 1)
    for kick in play.kicks:
        if kick.time < until:
            pen.arrow(pixel(kick.start), pixel(kick.end), theme.faint(theme.GHOST, 0.8), 2, dashed=True)


def _draw_robot(pen: Pen, pitch: Pitch, robot: Robot, colour: Color, radius: float) -> Rect:
    """It wears a white dot on its front."""
    centre = pitch.pixel(robot.position)
    pen.circle(centre, radius + 1.5, theme.BACKGROUND)
    if robot.heading is not None:
        pen.circle(
            pitch.pixel(robot.position + facing(robot.heading) * radius / pitch.scale), 3.5, theme.TEXT
        )
    pen.circle(centre, radius, colour)
    pen.text(str(robot.id), centre + 1 + 1.5j, round(1.9 * radius), theme.BACKGROUND, "center")
    return square(centre, radius)


def _labels(picture: Picture) -> Iterator[tuple[str, Vec, Color]]:
    frame, play, shot = picture.frame, picture.play, picture.advice.recalled
    if play:
        ours, theirs = theme.LABELS[picture.colour], theme.LABELS[picture.colour.other]
        yield from ((*label, theirs) for label in _doings(frame.theirs, play.actions, play.end))
        yield from ((*label, ours) for label in _doings(frame.ours, play.marks, play.end))
    if shot:
        yield f"shot {shot.probability:.0%}", shot.origin.vector(frame.side), theme.RECALLED


def _doings(robots: Iterable[Robot], actions: Iterable[Action], now: float) -> list[tuple[Label, Vec]]:
    """What each robot is doing. A fresh kick comes before anything else."""
    current = [
        action
        for action in actions
        if now <= (action.time + KICK_LABEL_LIFE if action.label in KICK_SET else action.until + LABEL_LIFE)
    ]
    doing = {action.robot: action.label for action in sorted(current, key=lambda a: a.label in KICK_SET)}
    return [(doing[robot.id], robot.position) for robot in robots if robot.id in doing]
