#!/usr/bin/env python3
"""Derive data/words/general-english.tsv.gz: how often general English uses each word.

There are two sources, because each lacks a register. Web comments seldom say "pursuant"
or "evaluation", and a dictionary seldom says "guy". A word gets the greater of its rates.

Needs the Python package spacy-lookups-data 1.0.5, and the files of WordNet 3.0.
"""

from __future__ import annotations

import argparse
import gzip
import json
import math
import re
from collections import Counter
from importlib import resources
from pathlib import Path

BILLION = 10**9
LEAST_PER_BILLION = 150


def web_rates() -> Counter[str]:
    """Return each word's uses in a billion words of web comments."""
    table = resources.files("spacy_lookups_data") / "data" / "en_lexeme_prob.json.gz"
    uses: Counter[str] = Counter()
    for form, log_rate in json.loads(gzip.decompress(table.read_bytes())).items():
        if form.isalpha():
            uses[form.lower()] += round(BILLION * math.exp(log_rate))
    return uses


def dictionary_rates(wordnet: Path) -> Counter[str]:
    """Return each word's uses in a billion words of definitions and their examples."""
    counts: Counter[str] = Counter()
    for part in ["noun", "verb", "adj", "adv"]:
        for line in (wordnet / f"data.{part}").read_text("utf-8").splitlines():
            _, _, gloss = line.partition("|")
            counts.update(re.findall("[a-z]+", gloss.lower()))
    total = counts.total()
    # In so small a text, one use is no evidence of a rate.
    return Counter({word: BILLION * (n - 1) // total for word, n in counts.items()})


def main() -> None:
    """Write the table."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("wordnet", type=Path, help="the folder that has data.noun")
    parser.add_argument("out", type=Path, help="the file to write")
    args = parser.parse_args()

    lines = ["word\tper_billion\n"]
    for word, rate in sorted((web_rates() | dictionary_rates(args.wordnet)).items()):
        if rate >= LEAST_PER_BILLION:
            two_digits = round(rate, 2 - len(str(rate)))
            lines.append(f"{word}\t{two_digits}\n")
    args.out.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    main()
