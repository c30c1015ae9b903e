"""The league's packets, made up. Positions are complex numbers in metres."""

from shootcut.world.frame import Colour, Side
from shootcut.world.observer import Observer
from shootcut.world.packets import Packet, Stream
from shootcut.world.proto import referee_pb2, tracked_pb2, vision_pb2

TICK = 1 / 60


def vision(time, balls=(), blue=None, yellow=None, camera=0, number=None, heading=0.0):
    """`blue` and `yellow` map ids to positions, or list such pairs."""
    wrapper = vision_pb2.Wrapper()
    seen = wrapper.detection
    seen.t_capture, seen.camera_id = time, camera
    seen.frame_number = (round(time / TICK) + 1000) % 2**32 if number is None else number
    for ball in balls:
        seen.balls.add(confidence=1.0, x=ball.real * 1000, y=ball.imag * 1000)
    for robots, team in ((blue, seen.robots_blue), (yellow, seen.robots_yellow)):
        for robot, spot in robots.items() if isinstance(robots, dict) else robots or ():
            team.add(
                confidence=1.0, robot_id=robot, x=spot.real * 1000, y=spot.imag * 1000, orientation=heading
            )
    return Packet(Stream.VISION, wrapper.SerializeToString())


def geometry(lenses=(), **size):
    """`size` is in mm; each of `lenses` is a spot and a height."""
    wrapper = vision_pb2.Wrapper(
        geometry={"field": {"length": 9000, "width": 6000, "goal_width": 1000} | size}
    )
    for camera, (spot, height) in enumerate(lenses):
        wrapper.geometry.cameras.add(
            camera_id=camera, world_x=spot.real * 1000, world_y=spot.imag * 1000, world_z=height * 1000
        )
    return Packet(Stream.VISION, wrapper.SerializeToString())


def referee(command, counter=1, **fields):
    message = referee_pb2.Referee(command=command, command_counter=counter, **fields)
    return Packet(Stream.REFEREE, message.SerializeToString())


def tracked(time, ball, velocity=None, blue=None, yellow=None, source="one", height=0.0, rise=0.0):
    wrapper = tracked_pb2.Wrapper(uuid=source, frame={"timestamp": time})
    seen = wrapper.frame.balls.add(position={"x": ball.real, "y": ball.imag, "z": height})
    if velocity is not None:
        seen.velocity.x, seen.velocity.y, seen.velocity.z = velocity.real, velocity.imag, rise
    for team, robots in ((2, blue), (1, yellow)):
        for robot, spot in (robots or {}).items():
            wrapper.frame.robots.add(
                id={"id": robot, "team": team}, position={"x": spot.real, "y": spot.imag}
            )
    return Packet(Stream.TRACKED, wrapper.SerializeToString())


def ticks(start, end):
    return [start + tick * TICK for tick in range(round((end - start) / TICK))]


def watch(packets, observer=None):
    """The Frames that blue makes of them, defending the left."""
    observer = observer or Observer(Colour.BLUE, Side.LEFT)
    return [frame for packet in packets if (frame := observer.feed(packet))]
