#!/usr/bin/env python3
"""Parse plain text with spaCy and write CoNLL-U for semparse.

Needs spaCy and a model: pip install spacy && python -m spacy download en_core_web_sm

A blank line or the end of a file ends a document. Lines within a document are joined,
unless --lines says that each is one sentence.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Span


def documents(paths: list[str]) -> Iterator[list[str]]:
    """Yield each document as its lines, with runs of white space made one space."""
    for path in paths:
        data = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            sys.exit(f"{path}:{line}: not UTF-8: save the file in that encoding")
        lines: list[str] = []
        for row in [*text.splitlines(), ""]:
            if words := row.split():
                lines.append(" ".join(words))
            elif lines:
                yield lines
                lines = []


def unparsed(nlp: Language, args: argparse.Namespace) -> Iterator[tuple[Doc, int]]:
    """Yield each piece of text as tokens, with the number of its document."""
    from spacy.tokens import Doc

    for number, lines in enumerate(documents(args.files), 1):
        for text in lines if args.lines else [" ".join(lines)]:
            doc = (
                Doc(nlp.vocab, words=text.split())
                if args.tokenized
                else nlp.make_doc(text)
            )
            if args.lines:
                for token in doc:
                    token.is_sent_start = token.i == 0
            yield doc, number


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


def load(model: str) -> Language:
    """Load the model, with a tokenizer that leaves names such as NF-kappa in one piece."""
    try:
        import spacy

        nlp = spacy.load(model, exclude=["ner"])
    except (ImportError, OSError) as error:
        sys.exit(
            f"{error}\nInstall with: pip install spacy && python -m spacy download {model}"
        )
    infixes = [rule for rule in nlp.Defaults.infixes or [] if "-|" not in rule]
    if hasattr(nlp.tokenizer, "infix_finditer"):
        nlp.tokenizer.infix_finditer = spacy.util.compile_infix_regex(infixes).finditer
    return nlp


def main() -> None:
    """Parse the files that the command line names."""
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
        "--lines", action="store_true", help="each line is one sentence"
    )
    parser.add_argument(
        "--tokenized", action="store_true", help="spaces separate all tokens"
    )
    args = parser.parse_args()
    for path in args.files:
        if path != "-" and not Path(path).is_file():
            parser.error(f"no such file: {path}")

    nlp = load(args.model)
    current, count = 0, 0
    for doc, number in nlp.pipe(unparsed(nlp, args), as_tuples=True, batch_size=64):
        for sentence in doc.sents:
            lines = []
            if number != current:
                current, count = number, 0
                lines.append(f"# newdoc id = {number}")
            count += 1
            lines += [
                f"# sent_id = {number}-{count}",
                f"# text = {sentence.text}",
                *rows(sentence),
            ]
            sys.stdout.buffer.write(("\n".join(lines) + "\n\n").encode())


if __name__ == "__main__":
    main()
