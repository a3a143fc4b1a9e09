"""The game's messages to lanes, and their answers."""

import _workers
import pite


def send(lane, mail):
    # Each lane's `random` starts elsewhere, and none where the game's does.
    seed = (_workers.SEED + (lane + 1) * 0x9E3779B97F4A7C15) % (1 << 63)
    _workers.send(lane, _workers.encode((seed, pite.time(), pite.frame(), _workers.budget(), mail), None))


def receive(lane):
    """Yields until the lane has answered, which holds up the frame, and returns the answer."""
    while (data := _workers.receive(lane)) is None:
        yield True
    answer = _workers.decode(data)
    if isinstance(answer, str):
        _workers.report(True, "", "", 0, "A worker failed: " + answer.strip().splitlines()[-1], answer)
        return []
    return answer


def trade(mail):
    """Sends each lane in a dict its list, and returns all the answers in the order of the components."""
    lanes = sorted(mail)
    for lane in lanes:
        send(lane, mail[lane])
    answers = []
    for lane in lanes:
        answers += yield from receive(lane)
    answers.sort(key=_serial)
    return answers


def _serial(entry):
    return entry[0]
