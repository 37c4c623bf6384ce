"""Times the engine's methods through a pipe. Usage: engine_benchmark.py [PROGRAM]"""

import sys
import threading
import time
from collections.abc import Callable

from engine import Engine, Json, request

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "spillebord"
REPEATS = 5
SAMPLE = 500
# With this much cash, bots that never trade play for as long as they are allowed to.
ENDLESS = {"game": "matador", "players": list("ABCDEF"), "rules": {"start_cash": 1_000_000}}
STOP = {"type": "stop", "when": "after-round"}


def one_by_one(engine: Engine, *lines: bytes) -> None:
    for line in lines:
        engine.send(line)
        assert b'"result"' in engine.receive()[:40]


def without_waiting(engine: Engine, *lines: bytes) -> None:
    threading.Thread(target=engine.send, args=lines).start()
    for _ in lines:
        assert b'"result"' in engine.receive()[:40]


def seconds(send: Callable[..., None], engine: Engine, *lines: bytes) -> float:
    start = time.perf_counter()
    send(engine, *lines)
    return time.perf_counter() - start


def show(name: str, *times: float) -> None:
    print(f"  {name:<24}{min(times) * 1000:10.3f} ms")


def time_calls(engine: Engine, **calls: Json) -> None:
    for method, params in calls.items():
        line = request(method, **params)
        show(method, *(seconds(one_by_one, engine, line) for _ in range(REPEATS)))


def play(engine: Engine, bot: str, until: Callable[[Json], bool]) -> list[bytes]:
    """Plays as a bot suggests, and returns the moves."""
    moves, status = [], engine.call("view")
    while not until(status):
        seat = status["to_act"][0]
        params = {"seat": seat, **engine.call("suggest", seat=seat, bot=bot)}
        moves.append(request("act", **params))
        status = engine.call("act", **params)
    return moves


def time_matador(engine: Engine, rounds: int) -> None:
    def has_arrived(status: Json) -> bool:
        return any(event.get("round") == rounds for event in status.get("events", []))

    engine.call("new", **ENDLESS, seed=1)
    moves = play(engine, "plain", has_arrived)
    print(f"Matador, {len(moves):,} moves in {rounds:,} rounds")
    for send in one_by_one, without_waiting:
        engine.call("new", **ENDLESS, seed=1)
        starts = range(0, len(moves), SAMPLE)
        samples = [moves[start : start + SAMPLE] for start in starts]
        rates = [len(sample) / seconds(send, engine, *sample) for sample in samples]
        early, late = max(rates[:REPEATS]), max(rates[-REPEATS:])
        print(f"  act, {send.__name__}: {early:,.0f} a second early, {late:,.0f} late")

    seat = {"seat": engine.call("view")["to_act"][0]}
    undos = []
    for _ in range(REPEATS):
        for other in engine.call("act", **seat, action=STOP)["proposal"]["waiting_for"]:
            engine.call("act", seat=other, action=STOP)
        undos.append(seconds(one_by_one, engine, request("undo", **seat)))
    show("undo", *undos)
    save = engine.call("save")
    time_calls(engine, view=seat, suggest=seat, hint=seat, save={}, load=save, review={})


def time_short_game(game: str, first_move: Json) -> None:
    print(game.capitalize())
    start = time.perf_counter()
    with Engine(PROGRAM) as engine:
        engine.call("new", game=game, players=["A"], seed=1)
        show("start-up and new", time.perf_counter() - start)
        engine.call("act", seat=0, action=first_move)
        show("first hint", seconds(one_by_one, engine, request("hint", seat=0)))
        time_calls(engine, hint={"seat": 0})
        play(engine, "easy", lambda status: status["over"])
        time_calls(engine, save={}, load=engine.call("save"), review={})


if __name__ == "__main__":
    time_short_game("yatzy", {"type": "roll"})
    time_short_game("mastermind", {"type": "guess", "code": "1122"})
    with Engine(PROGRAM) as engine:
        time_matador(engine, 1_000)
        time_matador(engine, 10_000)
