"""Filing and recognising plays with the default method."""

import json
from dataclasses import replace

import pytest
from staged import CORNER, MIDDLE, NET, Stage, behind, pass_and_shot

from shootcut.strategies.belief import Belief
from shootcut.strategies.playbook import Playbook
from shootcut.strategies.recorder import Recorder
from shootcut.strategies.scouting import plays_in
from shootcut.world.field import DIVISION_A, DIVISION_B
from shootcut.world.frame import Robot

FAR = -2.8 + 2j
MATES = (Robot(2, MIDDLE + 0.1 + 0.05j), Robot(4, FAR + 0.05 + 0.1j))


def corner(middle=MIDDLE):
    """Either of two plays from one deployment."""
    return pass_and_shot(middle=middle)._replace(theirs=(behind(1, CORNER, middle), *MATES))


def switch():
    """As `corner` until the reception, and then a second pass."""
    ball = [
        (0, CORNER),
        (3, CORNER),
        (4, MIDDLE),
        (4.4, MIDDLE),
        (4.8, FAR),
        (5.2, FAR),
        (5.7, NET),
        (6.2, NET),
    ]
    return Stage(ball, (behind(1, CORNER, MIDDLE), behind(2, MIDDLE, FAR), behind(4, FAR, NET)))


def mirrored(stage):
    robots = tuple(
        Robot(r.id + 5, r.position.conjugate(), heading=r.heading and -r.heading) for r in stage.theirs
    )
    return Stage([(time, place.conjugate()) for time, place in stage.ball], robots)


def recorded(stage, start, until=99.0):
    recorder = Recorder()
    plays = [recorder.update(frame) for frame in stage.frames(start=start) if frame.time < start + until]
    return next(filter(None, [*plays, recorder.finish()]))


def learnt(*stages):
    playbook = Playbook()
    for number, stage in enumerate(stages):
        playbook.add(recorded(stage, start=10.0 * number))
    return playbook


def recalls(playbook, stage, at, field=DIVISION_B):
    recorder, belief = Recorder(), Belief(playbook)
    for frame in stage.frames(start=1000.0, field=field):
        recorder.update(frame)
        found = belief.recall(recorder.running, frame)
        if frame.time >= 1000.0 + at:
            return found
    raise AssertionError("the play ended first")


def test_one_strategy_gives_one_cluster():
    assert learnt(*(corner(MIDDLE + 0.05j * n) for n in range(3))).strategies == [0, 0, 0]


def test_a_mirror_image_with_other_robots_is_the_same_strategy():
    playbook = learnt(corner(), corner(FAR), mirrored(corner()))
    assert playbook.strategies == [0, 1, 0]
    assert recalls(learnt(corner()), mirrored(corner()), at=3.2)[0].mirror


def test_strategies_keep_their_numbers_as_plays_are_added():
    stages = [corner(), corner(FAR), switch(), corner(FAR), corner(), switch()]
    assert [learnt(*stages[:count]).strategies for count in (2, 6)] == [[0, 1], [0, 1, 2, 1, 0, 2]]


def test_belief_spreads_over_one_deployment_and_sharpens_at_the_kick():
    playbook = learnt(corner(), corner(FAR), corner(), corner(FAR))
    waiting = corner(FAR)._replace(theirs=(Robot(1, CORNER + 0.5), *MATES))
    before = recalls(playbook, waiting, at=1.0)
    assert [0.3 < recall.probability < 0.6 for recall in before] == [True, True]
    after = recalls(playbook, corner(FAR), at=3.2)[0]
    assert (after.strategy, after.probability > 0.85) == (1, True)


def test_a_new_play_is_not_taken_for_a_known_one():
    other = pass_and_shot(spot=0.5 + 2.8j, middle=-1.5 - 1j)
    assert sum(recall.probability for recall in recalls(learnt(corner(), corner()), other, at=3.2)) < 0.1


def test_the_wait_and_the_robot_count_do_not_matter():
    stage = corner()
    quick = Stage([(max(time - 2.5, 0), place) for time, place in stage.ball], stage.theirs[:2])
    assert recalls(learnt(stage, stage), quick, at=0.7)[0].probability > 0.85


def test_plays_that_were_cut_short_do_not_displace_the_shot():
    playbook, cut = learnt(switch()), recorded(switch(), start=10.0, until=3.5)
    for number in range(1, 300):
        playbook.add(replace(cut, start=10.0 * number))
    assert set(playbook.strategies) == {0}
    assert recalls(playbook, switch(), at=1.0)[0].play == 0


def test_a_changed_ending_is_followed_within_two_repeats():
    same_start = switch()._replace(ball=corner().ball)
    playbook = learnt(*[same_start] * 12, switch(), switch())
    assert recalls(playbook, switch(), at=3.3)[0].strategy == playbook.strategies[-1] != 0


def test_plays_carry_over_between_field_sizes():
    def grown(place):
        return complex(place.real * 4 / 3, place.imag * 1.5)

    large = pass_and_shot(grown(CORNER), grown(MIDDLE), grown(NET))
    assert recalls(learnt(pass_and_shot()), large, at=3.2, field=DIVISION_A)[0].probability > 0.7


def test_a_play_is_stored_once():
    playbook = learnt(corner())
    assert playbook.add(replace(playbook.plays[0], source="another.log")) == 0
    assert len(playbook) == 1


@pytest.mark.parametrize("name", ["s1-s4", "hard"])
def test_recorded_strategies_are_found_without_their_count(data, name):
    truth = [json.loads(line)["strategy"] for line in (data / f"grsim/{name}.truth.jsonl").open()]
    playbook = Playbook((play, None) for play in plays_in(data / f"grsim/{name}.log.gz", "yellow"))
    pairs = {(label, s) for label, (play, s) in zip(truth, playbook.entries, strict=True) if play.shot}
    assert len(pairs) == len({label for label, _ in pairs}) == len({strategy for _, strategy in pairs})
