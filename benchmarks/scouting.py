"""Scouting an hour's log beside a loop that only unzips and parses it, and the recorder's cost in a frame."""

import argparse
import gzip
import random
import struct
import tempfile
import time
import tracemalloc
from pathlib import Path
from statistics import mean, median

from shootcut.simulation.cameras import Cameras, Faults
from shootcut.strategies.dossier import scout
from shootcut.strategies.export import as_json
from shootcut.strategies.recorder import Recorder
from shootcut.strategies.scouting import frames_in
from shootcut.world.field import DIVISION_A
from shootcut.world.frame import Robot
from shootcut.world.logs import LogWriter
from shootcut.world.packets import Packet, Stream
from shootcut.world.proto import tracked_pb2, vision_pb2
from shootcut.world.referee import Command
from tests.staged import Stage, announcement, pass_and_shot, scene

RATE = 60  # Hz
CYCLE, STOPPAGE = 45, 10  # s from one set-play to the next, and of STOP before each
REFEREE_RATE = 30  # Hz
PLAYS = 80
ROUTINES = 4


def cycle(chance):
    """The Frames of a stoppage, a corner and open play, eleven against eleven."""

    def anywhere(number):
        return Robot(number, complex(chance.uniform(0, 5), chance.uniform(-4, 4)), heading=0.0)

    stage = pass_and_shot(-5.8 - 4.3j, complex(chance.uniform(-4, -2), chance.uniform(-2, 3)), -6.15 + 0.3j)
    ball = [(0, stage.ball[0][1]), *((STOPPAGE + time, place) for time, place in stage.ball), (CYCLE, -1)]
    ours = tuple(
        robot._replace(position=robot.position * 0.2 - 2 + 3.5j) for robot in map(anywhere, range(11))
    )
    return Stage(ball, (*stage.theirs, *map(anywhere, range(4, 12))), ours).frames(RATE, field=DIVISION_A)


def tracked(frame):
    wrapper = tracked_pb2.Wrapper(uuid="benchmark")
    ball = wrapper.frame.balls.add()
    ball.position.x, ball.position.y = frame.ball.position.real, frame.ball.position.imag
    ball.velocity.x = 0.0
    for team, robots in ((1, frame.theirs), (2, frame.ours)):
        for number, position, _, heading in robots:
            robot = wrapper.frame.robots.add(orientation=heading, visibility=1.0)
            robot.id.id, robot.id.team = number, team
            robot.position.x, robot.position.y = position.real, position.imag
            robot.velocity.x = robot.velocity.y = 0.0
    return wrapper.SerializeToString()


def write_match(path, plays, start=0.0):
    """A few cycles are filmed once, and then stamped with new times."""
    chance, cameras = random.Random(0), Cameras(Faults(noise=0.001))
    films = [[(cameras.capture(scene(f)), tracked(f)) for f in cycle(chance)] for _ in range(ROUTINES)]
    with LogWriter(path) as log:
        for tick in range(plays * CYCLE * RATE):
            (play, step), now = divmod(tick, CYCLE * RATE), start + tick / RATE
            if tick % (RATE // REFEREE_RATE) == 0:
                whistled = step >= STOPPAGE * RATE
                log.write(
                    now,
                    announcement(
                        Command.DIRECT_FREE_YELLOW if whistled else Command.STOP, 2 * play + whistled
                    ),
                )
            views, merged = films[play % ROUTINES][step]
            for view in views:
                wrapper = vision_pb2.Wrapper.FromString(view)
                wrapper.detection.frame_number, wrapper.detection.t_capture = tick, now
                log.write(now, Packet(Stream.VISION, wrapper.SerializeToString()))
            wrapper = tracked_pb2.Wrapper.FromString(merged)
            wrapper.frame.frame_number, wrapper.frame.timestamp = tick, now
            log.write(now, Packet(Stream.TRACKED, wrapper.SerializeToString()))
    return path


def bare_loop(path):
    with gzip.open(path) as file:
        file.read(16)
        while header := file.read(16):
            _, kind, length = struct.unpack(">qii", header)
            data = file.read(length)
            if kind == 4:
                vision_pb2.Wrapper.FromString(data)


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def peak_megabytes(path):
    tracemalloc.start()
    scout([path], "reds")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def frame_costs(path):
    """Milliseconds for each frame of a running play, and for each that ends one."""
    recorder, running, ending = Recorder(), [], []
    for frame in frames_in(path, "reds"):
        start = time.thread_time()
        finished, play = recorder.update(frame), recorder.running
        if finished or play:
            (ending if finished else running).append(1000 * (time.thread_time() - start))
    return sorted(running), ending


def compare_on_dask(logs):
    from distributed import Client, get_task_stream
    from joblib import parallel_config

    client = Client(n_workers=2, host="127.0.0.1", dashboard_address=None)
    with client, parallel_config("dask"), get_task_stream() as tasks:
        spread = scout(logs, "reds")
    same = as_json(spread) == as_json(scout(logs, "reds", jobs=1))
    print(
        f"Dask: {len(spread.playbook)} plays in {len(tasks.data)} tasks, the same as in one process: {same}"
    )


def main(dask=False):
    with tempfile.TemporaryDirectory() as folder:
        if dask:
            return compare_on_dask([write_match(Path(folder, f"{n}.log.gz"), 4, 1000 * n) for n in range(4)])
        short = write_match(Path(folder, "short.log.gz"), PLAYS // 10)
        running, ending = frame_costs(short)
        slow = running[len(running) * 99 // 100]
        print(
            f"recorder, 11 against 11: {mean(running):.3f} ms a frame, {slow:.3f} ms"
            f" at the 99th percentile, {median(ending):.3f} ms when a play ends"
        )
        hour = write_match(Path(folder, "hour.log.gz"), PLAYS)
        (_, bare), (found, scouting) = timed(bare_loop, hour), timed(scout, [hour], "reds")
        print(
            f"scouting an hour ({len(found.playbook)} of {PLAYS} plays found):"
            f" {scouting:.1f} s, {scouting / bare:.2f} times the bare loop's {bare:.1f} s"
        )
        print(
            f"peak memory: {peak_megabytes(short):.1f} MB for 6 minutes, {peak_megabytes(hour):.1f} MB for 60"
        )
    return None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dask", action="store_true", help="compare results on a local Dask cluster instead")
    main(parser.parse_args().dask)
