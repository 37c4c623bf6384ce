"""Times the terminal from outside, in CPU milliseconds, on small and large inputs.

    cargo build --release && python3 scripts/time_terminal.py

An operation is typed many times through a pipe, and a run without it is subtracted.
"""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

BUILT = Path(__file__).parent.parent / "target" / "release" / "spillebord"
PROGRAM = Path(sys.argv[1]).resolve() if sys.argv[1:] else BUILT
SIX = "matador play --start-cash 500000 " + " ".join(f"--player {name}" for name in "ABCDEF")
YATZY_GAME = "".join(f"|#{box}|" for box in range(1, 16))


def run(line: str, answers: str = "", data: str = "data") -> str:
    """Runs a command with these answers, each of which ends in `|`."""
    flags = ["--lang", "en", "--seed", "1", "--threads", "1", "--data-dir", data]
    typed = answers.replace("|", "\n")
    return subprocess.check_output([PROGRAM, *line.split(), *flags], input=typed, encoding="utf-8")


def whole(line: str, answers: str = "", runs: int = 10, data: str = "data") -> float:
    """What a whole run costs."""
    before = os.times()
    for _ in range(runs):
        run(line, answers, data)
    after = os.times()
    return 1000 * (sum(after[2:4]) - sum(before[2:4])) / runs


def each(line: str, answers: str, times: int, first: str = "") -> float:
    """What the answers cost, each time that they are typed after `first`."""
    return (whole(line, first + answers * times, 2) - whole(line, first, 2)) / times


def show(what: str, milliseconds: float) -> None:
    print(f"{what:48} {milliseconds:8.2f} ms", flush=True)


def time_small_games() -> None:
    yatzy, mastermind = "yatzy play --player A", "mastermind play --player A"
    show("First prompt, Yatzy's set-up", whole("yatzy play", runs=100))
    show("First prompt, Matador", whole(SIX, runs=100))
    show("First prompt, Mastermind", whole(mastermind, runs=100))
    show("Yatzy: a move", each(yatzy, YATZY_GAME + "again|", 50) / 30)
    show("Yatzy: a hint", each(yatzy, "hint|", 2000, "|hint|"))
    show("Mastermind: a hint after one guess", each(mastermind, "hint|", 50, "1122|"))
    run(yatzy, YATZY_GAME + "save yatzy.json|")
    show("Yatzy: review FILE, solving included", whole("yatzy review yatzy.json"))
    run(mastermind, "1122|3344|5566|6151|save mastermind.json|")
    show("Mastermind: review FILE", whole("mastermind review mastermind.json"))


def time_matador(rounds: int) -> None:
    """Six people who always take the default, so that nobody builds or goes out."""
    file = f"{rounds}.json"
    log = run(SIX, "|" * (7 * rounds + 300))
    answers = log.count("]: \n", 0, log.index(f"Round {rounds:,} "))
    assert "Saved in" in run(SIX, "|" * answers + f"save {file}|")
    line, name = f"matador play --load {file}", f"Matador, round {rounds:,}"
    print(f"{name}: {os.path.getsize(file) / 1e6:.2f} MB")
    show(f"{name}: load", whole(line, runs=5))
    show(f"{name}: a move", each(line, "|", 2000))
    show(f"{name}: a hint", each(line, "hint|", 2000))
    show(f"{name}: chances of winning", each(line, "odds|", 5))
    show(f"{name}: a move and its undo", each(line, "13|1|y|undo|", 200))
    show(f"{name}: save", each(line, "save||", max(5, 5000 // rounds)))
    show(f"{name}: review FILE", whole(f"matador review {file}", runs=3))


def time_results(results: int) -> None:
    """One real result, copied with other scores among twenty players."""
    data = f"results-{results}"
    run("yatzy play --player A", YATZY_GAME, data)
    with closing(sqlite3.connect(f"{data}/spillebord.sqlite")) as database, database:
        copies = [{"id": number} for number in range(2, results + 1)]
        database.executemany(
            """INSERT INTO games (id, kind, venue, is_over, updated, head)
            SELECT :id, kind, venue, 1, updated, head FROM games WHERE id = 1""",
            copies,
        )
        database.executemany(
            """INSERT INTO results (game, seat, kind, rules, name, player, hinted, score, points_lost)
            SELECT :id, 0, kind, rules, :id % 20, :id % 20, 0, 100 + :id % 199, :id % 61
            FROM results WHERE id = 1""",
            copies,
        )
    show(f"{results:,} results: stats", whole("stats", data=data))
    show(f"{results:,} results: first prompt", whole("yatzy play", runs=30, data=data))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        time_small_games()
        for size in (10, 1_000, 10_000):
            time_matador(size)
        for size in (10_000, 100_000):
            time_results(size)
        os.chdir(Path.home())
