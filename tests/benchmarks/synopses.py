"""How near a `summary` comes to what viewers wrote of real sessions, beside three stock ways to choose lines.

    python -m tests.benchmarks.synopses FOLDER

FOLDER holds episodes from CRD3's `data/cleaned data`. docs/benchmarks.md has the method and the corpus's credit.
"""

import argparse
import json
import re
from pathlib import Path
from random import Random
from statistics import mean

from lexrank import STOPWORDS, LexRank
from rouge_score.rouge_scorer import RougeScorer

from tests.projections.recap.tables import Table

EPISODES = 10
SHORTEST_SYNOPSIS = 500  # Words. Many episodes have only a stub.
RANDOM_DRAWS = 10
GM = "MATT"
# “Previously on” is the GM's opening speech, copied out. The others are about the broadcast.
NOT_THE_STORY = re.compile("previously|pre-?show|post-?show|announce|break|intermission|afterword", re.IGNORECASE)

SCORER = RougeScorer(["rouge1", "rouge2"], use_stemmer=True)


def episodes_in(folder):
    """The first ten that have a synopsis, each as its name, its turns of speech, and that synopsis."""
    found = []
    for path in sorted(folder.glob("*.json")):
        episode = json.loads(path.read_bytes())
        parts = (part for part in episode["METADATA"]["Synopsis"] if not NOT_THE_STORY.search(part["heading"]))
        synopsis = " ".join(each["content"] for part in parts for each in part["content"])
        turns = [(turn["NAMES"][0], " ".join(turn["UTTERANCES"])) for turn in episode["TURNS"] if turn["NAMES"]]
        if len(synopsis.split()) >= SHORTEST_SYNOPSIS:
            found.append((path.stem, [turn for turn in turns if turn[1].strip()], synopsis))
    return found[:EPISODES]


def summary_of(turns):
    """Each turn is a narration from its speaker's seat, all in one scene. Only the quoted words are scored."""
    table = Table()
    seats = {name: table.invite(name) for name in dict.fromkeys(name for name, _ in turns) if name != GM}
    table.do(table.gm, "frame_scene", title="Tonight")
    for name, text in turns:
        table.do(seats.get(name, table.gm), "narrate", text=text)
    scenes = (part for part in table.recap(length="summary").sections if part["kind"] == "scene")
    return " ".join(passage["text"] for part in scenes for passage in part["passages"])


def scores(turns, synopsis, lexrank):
    """ROUGE-1 and ROUGE-2 of each method, with as many words as the summary has."""
    summary, lines = summary_of(turns), [text for _, text in turns]
    words = len(summary.split())

    def rouge(*choices):
        each = [SCORER.score(synopsis, " ".join(" ".join(chosen).split()[:words])) for chosen in choices]
        return [100 * mean(score[name].fmeasure for score in each) for name in SCORER.rouge_types]

    return words, {
        "`summary`": rouge([summary]),
        "First lines": rouge(lines),
        "Random lines": rouge(*(Random(seed).sample(lines, len(lines)) for seed in range(RANDOM_DRAWS))),
        "LexRank": rouge(lexrank.get_summary(lines, summary_size=words)),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    if not (episodes := episodes_in(parser.parse_args().folder)):
        parser.error("that folder has no episode with a synopsis")
    lexrank = LexRank([[text for _, text in turns] for _, turns, _ in episodes], stopwords=STOPWORDS["en"])
    results = []
    for name, turns, synopsis in episodes:
        words, result = scores(turns, synopsis, lexrank)
        results.append(result)
        print(
            name, f"{words} words:", *(f"{key} {one:.1f}/{two:.1f}" for key, (one, two) in result.items()), flush=True
        )
    print("\n| Method | ROUGE-1 | ROUGE-2 | Sessions in which it is best, by each |\n|---|---|---|---|")
    for method in results[0]:
        one, two = (mean(result[method][n] for result in results) for n in (0, 1))
        wins = [sum(max(result, key=lambda key: result[key][n]) == method for result in results) for n in (0, 1)]
        print(f"| {method} | {one:.1f} | {two:.1f} | {wins[0]} and {wins[1]} |")


if __name__ == "__main__":
    main()
