# Crazy Eights: sheds dear cards, stays in its longest suit and keeps its eights.
import json, sys

def worth(move, line):
    if move in ("draw", "pass"): return -100
    rank, suit = move.split(":")[0].rstrip("SHDC!"), move.rstrip("!")[-1]  # an eight names its suit
    followers = sum(card[-1] == suit and card[0] != "8" for card in line["hand"]["cards"])
    points = -50 if rank == "8" else 10 if rank in "JQK" else int(rank)
    return points + 3 * followers + move.endswith("!")

for line in map(json.loads, sys.stdin.buffer):
    if line["legalMoves"]:
        print(max(line["legalMoves"], key=lambda move: worth(move, line)), flush=True)
