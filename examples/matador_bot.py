"""A Matador bot that plays against Spillebord's. Usage: matador_bot.py [PROGRAM]"""

import sys

from engine import Engine, Json

PLAYERS = ["Python", "Trader"]
ME = 0
GAMES = 10
RESERVE = 3000


def decide(view: Json) -> Json:
    """Buys, bids and builds with all but a reserve. The view says what is allowed."""
    decision = view["decision"]
    allowed: list[Json] = view["choices"]["actions"]
    spare = view["players"][ME]["cash"] - RESERVE

    def first(*types: str) -> Json:
        return next(action for type_ in types for action in allowed if action["type"] == type_)

    match decision["type"]:
        case "roll" if spare >= 4000:
            return first("redeem", "build", "use-pardon", "roll")
        case "roll":
            return first("use-pardon", "roll")
        case "buy":
            return first("buy" if decision["price"] <= spare else "dont-buy")
        case "auction":
            price = view["fields"][decision["field"] - 1]["deed"]["price"]
            return first("bid", "pass") if decision["bid"] < min(price, spare) else first("pass")
        case "tax":
            return {"type": "pay-tax", "tax": min("fixed", "tenth", key=decision.get)}
        case "debt":
            return first("go-bankrupt", "mortgage", "sell")
        case _:  # An offer.
            return first("decline")


def play(engine: Engine, seed: int) -> int:
    """Plays one game, and returns the winner's seat."""
    rules = {"max_rounds": 100}
    status = engine.call("new", game="matador", players=PLAYERS, rules=rules, seed=seed)
    while not status["over"]:
        seat = status["to_act"][0]
        if seat == ME:
            action = decide(engine.call("view", seat=seat)["view"])
        else:
            action = engine.call("suggest", seat=seat, bot="trader")["action"]
        status = engine.call("act", seat=seat, action=action)
    return int(engine.call("view")["view"]["decision"]["winners"][0])


if __name__ == "__main__":
    with Engine(sys.argv[1] if len(sys.argv) > 1 else "spillebord") as engine:
        winners = [play(engine, seed) for seed in range(GAMES)]
    for seat, name in enumerate(PLAYERS):
        print(f"{name} won {winners.count(seat)} of {GAMES} games")
