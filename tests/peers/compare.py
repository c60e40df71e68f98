"""Generates tournaments, and has another engine pair each of their rounds again.

gacrux takes the rules of 2026, and py4swiss those of 2017. Opponents, colours and the bye are
compared, and so is the finding that no pairing exists. A round that differs is saved as NAME.trf,
with the peer's pairing in NAME.peer.
"""

import argparse
import contextlib
import gc
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from peers import Failure, gacrux, py4swiss
from report import Report

PEERS = {2017: py4swiss, 2026: gacrux}
# The fewest and the most players, and how many tournaments in 1,000 are of that size.
SIZES = {(5, 12): 560, (13, 24): 340, (25, 60): 92, (61, 160): 8}
# gacrux reads one value for an absence and a forfeit loss.
SCORINGS = [
    {"Win": 3, "Draw": 1},
    {"Win": 2, "Draw": 1},
    {"Win": 3, "Draw": 2, "Loss": 1},
    {"Win": 3, "Draw": 2, "Loss": 1, "PAB": 2},
    {"Win": 3, "Draw": 2, "Loss": 1, "ZPB": 1, "ForfeitLoss": 1},
    {"PAB": 0.5},
    {"PAB": 0},
]
MISHAPS = {
    "ForfeitRate": (4, 25),
    "RetiredRate": (4, 20),
    "LateEntryRate": (6, 30),
    "HalfPointByeRate": (2, 10),
    "ZeroPointByeRate": (3, 12),
    "FullPointByeRate": (6, 30),
}
KNOWN = "colours only: py4swiss takes the number in the file for E.5"


def invent(seed):
    """The generator's settings and options for one tournament, and the kinds that it is of."""
    dice = random.Random(seed)
    [size] = dice.choices(list(SIZES), SIZES.values())
    players = dice.randint(*size)
    config = {
        "PlayersNumber": players,
        "RoundsNumber": dice.randint(min(5, players - 2), min(11, players - 1)),
        "DrawPercentage": dice.randint(0, 60),
    }
    options, kinds = [], ["all", "{} to {} players".format(*size)]
    has_mishaps = dice.random() < 0.7
    for key, rates in MISHAPS.items():
        config[key] = dice.randint(*rates) if has_mishaps else 0
    if has_mishaps:
        kinds.append("forfeits, byes, late entries and withdrawals")
    if dice.random() < 0.2:
        options.append("-b")
        kinds.append("Baku acceleration")
    elif dice.random() < 0.25:
        config |= {f"PointsFor{key}": own for key, own in dice.choice(SCORINGS).items()}
        kinds.append("other scoring")
    if dice.random() < 0.12:
        config["ProhibitedPairs"] = dice.randint(1, players // 2)
        kinds.append("prohibited pairs")
    return config, options, kinds


def generate(seed, edition, config, options, scratch):
    """The tournament, and its rounds. The last may be one for which we find no pairing."""
    settings, file = scratch / "settings", scratch / "generated.trf"
    settings.write_text("".join(f"{key}={own}\n" for key, own in config.items()))
    command = [os.environ["SWISSTRACE_BIN"], "-g", settings, "-o", file, *options]
    command += ["-s", str(seed), "--rules", str(edition)]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    if ended.returncode not in (0, 1):
        sys.exit(f"seed {seed}: {ended.stderr}")
    report = Report(file.read_text())
    rounds = range(1, config["RoundsNumber"] + 1)
    last = next((own for own in rounds if not report.pairing(own)), rounds[-1])
    return report, rounds[:last]


def by_file_numbers(report, number, pairing):
    """A pairing with the colours that E.5 gives if it counts those who have not taken part yet."""
    took_part = [
        player
        for player in report.blocks
        if set(report.results(player, number)) - set("FHZ")
    ]

    def is_reversed(pair):
        if 0 in pair or any(
            set(report.results(own, number - 1)) & set("1=0") for own in pair
        ):
            return False
        higher = min(pair, key=lambda own: (-report.score(own, number), own))
        return (took_part.index(higher) + 1 - higher) % 2 == 1

    return {pair[::-1] if is_reversed(pair) else pair for pair in pairing}


def verdict(report, number, edition, theirs):
    ours = report.pairing(number)
    if isinstance(theirs, Failure):
        return "the peer fails"
    if theirs == ours:
        return "the same" if ours else "the same: no pairing exists"
    if edition == 2017 and ours and theirs == by_file_numbers(report, number, ours):
        return KNOWN
    return "different"


def save(name, text, theirs):
    name.with_suffix(".trf").write_text(text)
    if not isinstance(theirs, Failure):
        pairs = sorted(theirs or [], key=lambda pair: (0 in pair, min(pair)))
        theirs = " ".join(f"{a}-{b}" if b else str(a) for a, b in pairs)
    name.with_suffix(".peer").write_text(theirs + "\n")


def print_table(counts):
    print(
        "| Rounds | "
        + " | ".join(f"{k}, {v.__name__}" for k, v in PEERS.items())
        + " |"
    )
    print("|---|---|---|")
    for row in sorted({row for row, _ in counts}):
        cells = (f"{counts[row, edition]:,}" for edition in PEERS)
        print(f"| {row} | {' | '.join(cells)} |")
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=52_000, help="at least so many")
    parser.add_argument("--seed", type=int, default=1, help="of the first tournament")
    parser.add_argument("--save", type=Path, default=Path("target/peers/differences"))
    arguments = parser.parse_args()
    arguments.save.mkdir(parents=True, exist_ok=True)

    sizes, verdicts, seed = Counter(), Counter(), arguments.seed
    gc.set_threshold(200_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.suppress(KeyboardInterrupt),
    ):
        while verdicts.total() < arguments.rounds:
            edition = list(PEERS)[seed % 2]
            config, options, kinds = invent(seed)
            report, rounds = generate(seed, edition, config, options, Path(folder))
            answers = PEERS[edition](report, rounds, Path(folder))
            for number, theirs in zip(rounds, answers, strict=True):
                found = verdict(report, number, edition, theirs)
                verdicts[found, edition] += 1
                sizes.update((kind, edition) for kind in kinds)
                if found in ("different", "the peer fails"):
                    name = f"{edition}-p{len(report.blocks)}-s{seed}-r{number}"
                    save(arguments.save / name, report.before(number), theirs)
                    print(f"{name}: {found}", file=sys.stderr)
            if seed % 250 == 0:
                print(f"{verdicts.total():,} rounds", file=sys.stderr)
            seed += 1
    print(
        f"Seeds {arguments.seed} to {seed - 1}. Differences are in {arguments.save}.\n"
    )
    print_table(sizes)
    print_table(verdicts)


if __name__ == "__main__":
    main()
