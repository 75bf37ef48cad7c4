# Top Trumps: names the category in which its card beats most of the deck.
import json, sys

sys.stdout.reconfigure(encoding="utf-8")  # a category may have any name, on Windows too

for line in map(json.loads, sys.stdin.buffer):
    if line["legalMoves"]:
        strengths = line["hand"]["topCard"]["strengths"]
        print(line["legalMoves"][strengths.index(max(strengths))], flush=True)
