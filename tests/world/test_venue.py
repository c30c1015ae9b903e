import pytest
from broadcast import geometry, watch

from shootcut.world.field import DIVISION_A, DIVISION_B, Field
from shootcut.world.frame import Colour
from shootcut.world.observer import Observer
from shootcut.world.packets import Packet, Stream
from shootcut.world.proto import vision_pb2

ROUNDED = Field(9.0, 6.0, 1.0, area_depth=1.0, area_width=2.5, area_rounding=1.0)
LEGACY_SIZE = vision_pb2.LegacyFieldSize(
    line_width=10, length=9000, width=6000, goal_width=1000, area_radius=1000, area_stretch=500
)
LEGACY = vision_pb2.LegacyWrapper(geometry={"field": LEGACY_SIZE}).SerializeToString()


def stretch(x, y, name="LeftPenaltyStretch"):
    return [{"name": name, "p1": {"x": x, "y": y}, "p2": {"x": x, "y": -y}}]


def field_after(*packets):
    observer = Observer(Colour.BLUE)
    watch(packets, observer)
    return observer.field


@pytest.mark.parametrize(
    ("size", "area"),
    [
        ({"area_depth": 1100, "area_width": 2200, "lines": stretch(-3000, 900)}, (1.1, 2.2)),
        ({"lines": stretch(-3300, 1200)}, (1.2, 2.4)),
        ({"lines": stretch(3300, -1200, "RightPenaltyStretch")}, (1.2, 2.4)),
        ({"lines": stretch(float("nan"), 1200)}, (1.0, 2.0)),
        ({}, (1.0, 2.0)),
    ],
)
def test_report_18_explicit_sizes_else_named_lines_else_a_preset(size, area):
    assert field_after(geometry(**size)) == Field(9.0, 6.0, 1.0, *area)


def test_the_preset_is_the_nearer_division_s():
    assert field_after(geometry(length=12000, width=9000, goal_width=0)) == DIVISION_A


def test_a_rounded_area_is_read_from_its_arcs():
    arcs = [{"name": "LeftFieldLeftPenaltyArc", "radius": 1000}]
    assert field_after(geometry(lines=stretch(-3500, 250), arcs=arcs)) == ROUNDED


@pytest.mark.parametrize("stream", [Stream.LEGACY_VISION, Stream.VISION])
def test_the_legacy_layout_is_read_on_either_stream(stream):
    assert field_after(Packet(stream, LEGACY)) == ROUNDED


def test_the_current_layout_wins_where_both_are_sent():
    assert field_after(geometry(), Packet(Stream.LEGACY_VISION, LEGACY)) == DIVISION_B


def test_a_senseless_field_leaves_the_last_one():
    assert field_after(geometry(length=12000), geometry(length=0, width=-5)).length == 12
