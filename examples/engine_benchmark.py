"""Times `act` early and late in a long Matador game. Usage: engine_benchmark.py [PROGRAM]"""

import json
import sys
import threading
import time

from engine import Engine

# With this much cash, bots that never trade play for as long as they are allowed to.
RULES = {"start_cash": 1_000_000, "max_rounds": 10_000}
NEW = {"game": "matador", "players": list("ABCDEF"), "rules": RULES, "seed": 1}
SAMPLE = 20_000


def record(engine):
    """The requests of a whole game, as lines."""
    lines, status = [], engine.call("new", **NEW)
    while not status["over"]:
        seat = status["to_act"][0]
        params = {"seat": seat, **engine.call("suggest", seat=seat, bot="plain")}
        request = {"jsonrpc": "2.0", "id": len(lines), "method": "act", "params": params}
        lines.append(json.dumps(request).encode() + b"\n")
        status = engine.call("act", **params)
    return lines


def send(engine, lines):
    engine.stdin.writelines(lines)
    engine.stdin.flush()


def one_by_one(engine, lines):
    for line in lines:
        send(engine, [line])
        assert b'"result"' in engine.stdout.readline()


def without_waiting(engine, lines):
    threading.Thread(target=send, args=(engine, lines)).start()
    for _ in lines:
        assert b'"result"' in engine.stdout.readline()


def rate(run, engine, lines):
    start = time.perf_counter()
    run(engine, lines)
    return len(lines) / (time.perf_counter() - start)


if __name__ == "__main__":
    with Engine(sys.argv[1] if len(sys.argv) > 1 else "spillebord") as engine:
        lines = record(engine)
        print(f"{len(lines):,} moves in {engine.call('view')['view']['round']:,} rounds")
        for run in one_by_one, without_waiting:
            engine.call("new", **NEW)
            early = rate(run, engine, lines[:SAMPLE])
            without_waiting(engine, lines[SAMPLE:-SAMPLE])
            late = rate(run, engine, lines[-SAMPLE:])
            assert engine.call("view")["over"]
            print(f"{run.__name__}: {early:,.0f} a second early, {late:,.0f} late")
