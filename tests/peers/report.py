"""A generated TRF file, and the same file as it stood before one of its rounds."""

from decimal import Decimal

ROUNDS_START = 89
BLOCK = 10
# The name in an XXS line of each result. The generator scores both colours alike.
SCORED_AS = {
    "1": "WW",
    "=": "WD",
    "0": "WL",
    "+": "FW",
    "-": "FL",
    "U": "PAB",
    "F": "FPB",
    "H": "HPB",
    "Z": "ZPB",
}
USUAL_SCORING = "XXS WW=1 WD=0.5 WL=0 FW=1 FL=0 PAB=1 FPB=1 HPB=0.5 ZPB=0"


class Report:
    """A pairing is a set of (white, black), with (player, 0) for the bye."""

    def __init__(self, text):
        self.lines = text.splitlines()
        self.blocks = {
            int(line[4:8]): blocks_of(line) for line in self.lines if is_player(line)
        }
        stated = (line for line in self.lines if line.startswith("XXS"))
        settings = next(stated, USUAL_SCORING).split()[1:]
        self.points = dict(setting.split("=") for setting in settings)

    def pairing(self, number):
        """What was played in a round; None for one that could not be paired."""
        pairs = set()
        for player, blocks in self.blocks.items():
            for opponent, colour, result in map(str.split, blocks[number - 1 : number]):
                if colour == "w" or result == "U":
                    pairs.add((player, int(opponent)))
        return pairs or None

    def results(self, player, rounds):
        return "".join(block[-1] for block in self.blocks[player][:rounds])

    def total(self, results):
        return sum(Decimal(self.points[SCORED_AS[result]]) for result in results)

    def score(self, player, number):
        """The pairing score in a round, with its virtual points."""
        rows = (own for own in self.lines if own.startswith(f"XXA {player:4}"))
        virtual = next(rows, "").split()[number + 1 : number + 2]
        return self.total(self.results(player, number - 1)) + sum(map(Decimal, virtual))

    def before(self, number):
        """The file from which a round is paired, with that round's absences."""
        return "".join(
            (self.cut(line, number) if is_player(line) else line) + "\n"
            for line in self.lines
        )

    def cut(self, line, number):
        blocks = blocks_of(line)
        coming = [own for own in blocks[number - 1 : number] if own[-1] in "FHZ"]
        kept = blocks[: number - 1] + coming
        points = self.total(block[-1] for block in kept)
        return f"{line[:80]}{points:4.1f}{line[84:ROUNDS_START]}{''.join(kept)}"


def is_player(line):
    return line.startswith("001")


def blocks_of(line):
    return [line[at : at + BLOCK] for at in range(ROUNDS_START, len(line), BLOCK)]
