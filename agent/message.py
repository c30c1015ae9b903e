"""Advice as a datagram, for teams in other languages. The schema is world/proto/advice.proto."""

from ..world.proto import advice_pb2
from .advice import Advice, Point, Post, Threat

VERSION = 1
LIFETIME = 0.1  # s: a few lost datagrams, and a third of a short pass


def encode(advice: Advice) -> bytes:
    return advice_pb2.Advice(
        version=VERSION,
        time=advice.time,
        expiry=advice.time + LIFETIME,
        threats=map(_threat, advice.threats),
        posts=map(_post, advice.posts),
        silence=advice.silence and advice.silence.name,
        strategy=advice.strategy,
        nearest=advice.nearest,
        mirrored=advice.mirrored,
        probability=advice.probability,
    ).SerializeToString()


def _threat(threat: Threat) -> advice_pb2.Threat:
    return advice_pb2.Threat(
        probability=threat.probability,
        origin=_point(threat.origin),
        target=_point(threat.target),
        time=threat.time,
        spread=threat.spread,
        shooter=threat.shooter,
        path=map(_point, threat.path),
        strategy=threat.strategy,
        play=threat.play,
    )


def _post(post: Post) -> advice_pb2.Post:
    return advice_pb2.Post(
        robot=post.robot,
        spot=_point(post.spot),
        stretch=map(_point, post.stretch),
        threat=post.threat,
        slack=post.slack,
        due=post.due,
    )


def _point(point: Point) -> advice_pb2.Point:
    return advice_pb2.Point(x=point.x, y=point.y)
