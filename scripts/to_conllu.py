#!/usr/bin/env python3
"""Parse plain text with spaCy and write CoNLL-U for semparse.

Needs spaCy and a model: pip install spacy && python -m spacy download en_core_web_sm

A blank line or the end of a file ends a document. Lines within a document are joined,
but for headings and the items of lists, unless --lines says that each is one sentence.
Comments give each document's file, and each sentence's offset in it.

This script is also built into semparse, which runs it for "fragments parse".
"""

from __future__ import annotations

import argparse
import functools
import gzip
import itertools
import json
import multiprocessing
import os
import re
import signal
import sys
import unicodedata
from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Span

PIECE_CHARACTERS = 5000  # spaCy's memory grows with the length of what it is given
BATCH_CHARACTERS = 30_000
SENTENCE_TOKENS = 2000  # the most that semparse reads

PARAGRAPH = re.compile(r"(?:^[^\S\n]*\S.*\n?)+", re.MULTILINE)
LINE = re.compile(r"\S(?:.*\S)?")
RULE = re.compile(r"[-=_*~#\s]{3,}")
MARKER = re.compile(r"(?:#{1,6}|[-*•◦▪]|\d{1,2}[.)])\s+")
CLOSED = re.compile(r"[.!?:][\"'”’)]*$")
# A word, with the rest of it on the next line if a hyphen breaks it.
WORD = re.compile(r"\S+(?:(?<=[a-z]-)\n(?!and\b|or\b)(?=[a-z])\S+)?")
# The places to cut a long passage, the best first.
CUTS = [re.compile(r"[a-z)]{3}[.!?]\s+(?=[A-Z])"), re.compile(r"\s")]


class Piece(NamedTuple):
    """A stretch of a file that no sentence crosses."""

    document: str
    number: int  # of the document, from 1
    offset: int
    text: str


class Sentence(NamedTuple):
    """A parsed sentence."""

    document: str
    number: int
    offset: int
    text: str
    rows: str


def read_files(paths: list[str]) -> Iterator[tuple[str, str]]:
    """Yield the name and text of each file."""
    for path in paths:
        data = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
        try:
            if data.startswith(b"\x1f\x8b"):
                data = gzip.decompress(data)
            text = data.decode("utf-8-sig")
        except (OSError, EOFError) as error:
            sys.exit(f"{path}: damaged gzip file: {error}")
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            sys.exit(f"{path}:{line}: not UTF-8: save the file in that encoding")
        yield "<stdin>" if path == "-" else path, re.sub(r"\r\n?", "\n", text)


def read_records() -> Iterator[tuple[str, str]]:
    """Yield the name and text in each line of JSON on standard input."""
    for line in sys.stdin.buffer:
        record = json.loads(line)
        yield record["name"], record["text"]


def is_heading(line: str, following: str, width: int) -> bool:
    """Tell a heading from a wrapped line, in a paragraph whose longest line has a width."""
    if line.startswith(("# ", "##")):
        return True
    if line[-1] in ",;-" or not (following[0].isupper() or following[0].isdigit()):
        return False
    stops_short = len(line) + len(following.split()[0]) < 0.75 * width
    return stops_short or (line.isupper() and not following.isupper())


def passages(paragraph: str) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each heading, item of a list, and run of prose."""
    lines = list(LINE.finditer(paragraph))
    width = max(len(line[0]) for line in lines)
    start, opens_sentence = None, True
    for line, following in itertools.zip_longest(lines, lines[1:]):
        if RULE.fullmatch(line[0]):
            continue
        if start is None:
            marker = MARKER.match(line[0])
            start = line.start() + (marker.end() if marker else 0)
        closed = bool(CLOSED.search(line[0]))
        ends = (
            following is None
            or RULE.fullmatch(following[0])
            or MARKER.match(following[0])
            or (opens_sentence and is_heading(line[0], following[0], width))
        )
        if ends:
            yield start, line.end()
            start = None
        opens_sentence = closed or start is None


def cut(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Cut a long passage into pieces, between sentences where it can."""
    while end - start > PIECE_CHARACTERS:
        limit = start + PIECE_CHARACTERS
        places = (m.end() for rule in CUTS for m in rule.finditer(text, start, limit))
        middle = start + PIECE_CHARACTERS // 2
        at = next((place for place in places if place > middle), limit)
        yield start, at
        start = at
    yield start, end


def pieces(
    files: Iterable[tuple[str, str]], args: argparse.Namespace
) -> Iterator[Piece]:
    """Yield the pieces of all files, in order."""
    number = 0
    for name, text in files:
        document = name = re.sub(r"[\r\n]", " ", name)
        for count, match in enumerate(PARAGRAPH.finditer(text), 1):
            if count == 1 or not args.whole_files:
                document = name if count == 1 else f"{name}#{count}"
                number += 1
            paragraph = match[0]
            lines = (line.span() for line in LINE.finditer(paragraph))
            for span in lines if args.lines else passages(paragraph):
                for start, end in cut(paragraph, *span):
                    offset = match.start() + start
                    yield Piece(document, number, offset, paragraph[start:end])


def batches(all_pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    """Group pieces by size alone, so that the parse does not depend on the workers."""
    batch: list[Piece] = []
    size = 0
    for piece in all_pieces:
        batch.append(piece)
        size += len(piece.text)
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@functools.cache
def load(model: str) -> Language:
    """Load the model, with a tokenizer that splits at dashes but not inside NF-kappa."""
    try:
        import spacy

        nlp = spacy.load(model, exclude=["ner"])
    except (ImportError, OSError) as error:
        python = sys.executable
        sys.exit(
            f"{error}\nInstall with: {python} -m pip install spacy"
            f" && {python} -m spacy download {model}"
        )
    infixes = [rule for rule in nlp.Defaults.infixes or [] if "-|" not in rule]
    infixes.append("--+|[—―]+")
    if hasattr(nlp.tokenizer, "infix_finditer"):
        nlp.tokenizer.infix_finditer = spacy.util.compile_infix_regex(infixes).finditer
    return nlp


def tidy(word: str) -> str:
    """Join a word that a line break split, and compose its accents."""
    return unicodedata.normalize("NFC", word.replace("\n", ""))


def tokenize(nlp: Language, words: list[str], args: argparse.Namespace) -> Doc:
    """Return the tokens of some words, with the sentence bounds that are known."""
    from spacy.tokens import Doc

    if args.tokenized:
        doc = Doc(nlp.vocab, words=words)
    else:
        doc = nlp.make_doc(" ".join(words))
    for token in doc if args.lines else list(doc)[::SENTENCE_TOKENS]:
        token.is_sent_start = token.i % SENTENCE_TOKENS == 0
    return doc


def rows(sentence: Span) -> Iterator[str]:
    """Yield the token lines of one sentence."""
    for token in sentence:
        is_root = token.head.i == token.i
        glued = not token.whitespace_ and token.i + 1 < sentence.end
        columns = [
            str(token.i - sentence.start + 1),
            token.text,
            token.lemma_,
            token.pos_,
            token.tag_,
            str(token.morph),
            "0" if is_root else str(token.head.i - sentence.start + 1),
            "root" if is_root else token.dep_,
            "",
            "SpaceAfter=No" if glued else "",
        ]
        yield "\t".join(column or "_" for column in columns)


def parse(batch: list[Piece], args: argparse.Namespace) -> list[Sentence]:
    """Parse a batch. spaCy sees single spaces, so offsets are traced back word by word."""
    nlp = load(args.model)
    matches = [list(WORD.finditer(piece.text)) for piece in batch]
    words = [[tidy(word[0]) for word in found] for found in matches]
    docs = nlp.pipe((tokenize(nlp, row, args) for row in words), batch_size=64)
    sentences = []
    for piece, found, row, doc in zip(batch, matches, words, docs):
        starts = [0, *itertools.accumulate(len(word) + 1 for word in row)]
        for span in doc.sents:
            i = bisect_right(starts, span.start_char) - 1
            offset = piece.offset + found[i].start() + span.start_char - starts[i]
            table = "\n".join(rows(span))
            sentences.append(
                Sentence(piece.document, piece.number, offset, span.text, table)
            )
    return sentences


def parse_all(
    all_batches: Iterator[list[Piece]], args: argparse.Namespace
) -> Iterator[Sentence]:
    """Parse the batches in order. A few are under way at a time, if there are several."""
    first = list(itertools.islice(all_batches, args.workers))
    if len(first) < 2:
        for batch in itertools.chain(first, all_batches):
            yield from parse(batch, args)
        return
    waiting: deque[Future[list[Sentence]]] = deque()
    with ProcessPoolExecutor(len(first)) as pool:
        for batch in itertools.chain(first, all_batches):
            waiting.append(pool.submit(parse, batch, args))
            if len(waiting) > 2 * args.workers:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()


def write(sentences: Iterable[Sentence]) -> None:
    """Write CoNLL-U to standard output."""
    for number, document in itertools.groupby(sentences, lambda s: s.number):
        for count, s in enumerate(document, 1):
            opening = f"# newdoc id = {s.document}\n" if count == 1 else ""
            block = (
                f"{opening}# sent_id = {number}-{count}\n# offset = {s.offset}\n"
                f"# text = {s.text}\n{s.rows}\n\n"
            )
            sys.stdout.buffer.write(block.encode(errors="replace"))
    sys.stdout.buffer.flush()


def arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "files", nargs="*", default=["-"], help="text files (default: stdin)"
    )
    parser.add_argument(
        "--model", default="en_core_web_sm", help="spaCy model (%(default)s)"
    )
    parser.add_argument(
        "--workers", type=int, default=1, help="processes to use (%(default)s)"
    )
    switches = {
        "--lines": "each line is one sentence",
        "--tokenized": "spaces separate all tokens",
        "--whole-files": "each file is one document",
        "--records": "read JSON Lines with the keys name and text from stdin",
    }
    for name, meaning in switches.items():
        parser.add_argument(name, action="store_true", help=meaning)
    args = parser.parse_args()
    if args.workers < 1:
        parser.error("--workers must be 1 or more")
    for path in args.files:
        if path != "-" and not Path(path).is_file():
            parser.error(f"no such file: {path}")
    return args


def stop(status: int) -> None:
    """End at once, with the workers, whatever they are doing."""
    for worker in multiprocessing.active_children():
        worker.kill()
    os._exit(status)


def main() -> None:
    """Parse the files that the command line names."""
    args = arguments()
    # Each worker has one core, and would only lose time with threads of its own.
    for library in ["OMP", "OPENBLAS", "MKL"]:
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    for number in [signal.SIGINT, signal.SIGTERM]:
        signal.signal(number, lambda *_: stop(1))
    load(args.model)
    files = read_records() if args.records else read_files(args.files)
    try:
        write(parse_all(batches(pieces(files, args)), args))
    except BrokenPipeError:
        stop(0)  # the reader has left, as head does


if __name__ == "__main__":
    main()
