"""The other engines, each called by its own command line but within this process.

Each gives a pairing for every round that is asked for: None where it finds that there is none, and
a Failure where it breaks down.
"""

import contextlib
import io
import json
import runpy
import sys

from py4swiss.main import main as py4swiss_main


class Failure(str):
    """What a peer said in place of a pairing."""


def call(main, *arguments):
    sys.argv = ["peer", *map(str, arguments)]
    with contextlib.suppress(SystemExit), contextlib.redirect_stdout(io.StringIO()):
        main()


def gacrux_main():
    runpy.run_module("gacrux.pairingchecker", run_name="__main__")


def gacrux(report, rounds, scratch):
    source, answer = scratch / "gacrux.trf", scratch / "gacrux.json"

    def ask(text, job):
        source.write_text(text)
        answer.unlink(missing_ok=True)
        options = ["-m", "dutch", "-x", "strict", "-i", source, "-o", answer]
        try:
            call(gacrux_main, job, *options)
            return json.loads(answer.read_text())
        except Exception as error:  # noqa: BLE001
            return {"status": {"code": repr(error)}}

    def pair(number):
        said = ask(report.before(number), "-p")
        # Status 2 comes with an empty list of pairs.
        if said["status"]["code"] not in (0, 2):
            return Failure(said["status"])
        return set(map(tuple, said["pairingResult"]["pairs"])) or None

    # Checking the whole file spares it a reading for each round.
    whole = ask("\n".join(report.lines) + "\n", "-c").get("pairingResult") or {}
    checked = {
        own["round"]: set(map(tuple, own["pairs"]))
        for own in whole.get("roundpairing", [])
    }
    return [checked.get(number) or pair(number) for number in rounds]


def py4swiss(report, rounds, scratch):
    source, answer = scratch / "py4swiss.trf", scratch / "py4swiss.txt"

    def pair(number):
        lines = report.before(number).splitlines(keepends=True)
        source.write_text(
            "".join(own for own in lines if own.startswith(("001", "XX")))
        )
        answer.unlink(missing_ok=True)
        try:
            call(py4swiss_main, "--strict", "-t", source, "-p", answer)
            boards = answer.read_text().splitlines()[1:]
        except Exception as error:  # noqa: BLE001
            return (
                None if type(error).__name__ == "PairingError" else Failure(repr(error))
            )
        return {tuple(map(int, board.split())) for board in boards}

    return [pair(number) for number in rounds]
