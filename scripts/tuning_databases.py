#!/usr/bin/env python3
"""Complete the folder that tuning_tables.py began, so that "semparse fit" can read it.

DIR/examples, DIR/everyday and DIR/invented get those suites' tables, with each SQL script made into
a SQLite file. Each source that is no SQLite file also gets SOURCE.plain.sqlite, on which the gold
SQL runs. It is imported here, and not by semparse, so that a fault of semparse cannot change the gold.
"""

from __future__ import annotations

import argparse
import csv
import json
import re
import shutil
import sqlite3
import subprocess
import zipfile
from collections.abc import Sequence
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SUPERSTORE = "Sample - Superstore.csv"
WORKBOOK = "Financial Sample.xlsx"

# The names that the gold SQL gives to tables, where they are not those of the files.
TABLE_NAMES = {SUPERSTORE: "superstore", WORKBOOK: "financial"}

NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?")
DAY_MONTH_YEAR = re.compile(r"^(\d\d)-(\d\d)-(\d\d)$")
EXCEL_EPOCH = date(1899, 12, 30)


def sources_of(suite: str) -> list[str]:
    lines = (ROOT / "tuning" / suite).read_text(encoding="utf-8").splitlines()
    return sorted({json.loads(line)["tables"] for line in lines})


def fetch_everyday(program: str) -> list[Path]:
    fetched = subprocess.run(
        [program, "data", "fetch", "everyday"], stdout=subprocess.PIPE, check=False
    )
    if fetched.returncode:
        raise SystemExit("Name a folder that has these files with --everyday.")
    return [Path(line) for line in fetched.stdout.decode().splitlines()]


def copy_source(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, dirs_exist_ok=True)
    elif source.suffix == ".sql":
        with closing(new_database(target.with_suffix(".sqlite"))) as db:
            db.executescript(source.read_text(encoding="utf-8"))
    elif source.name == SUPERSTORE:
        target.write_bytes(as_utf8(source.read_bytes()))
    else:
        shutil.copyfile(source, target)


def as_utf8(text: bytes) -> bytes:
    """The pinned Superstore is in Windows-1252. A local copy may have been converted."""
    try:
        return text.decode("utf-8").encode()
    except UnicodeDecodeError:
        return text.decode("cp1252").encode()


def new_database(path: Path) -> sqlite3.Connection:
    path.unlink(missing_ok=True)
    db = sqlite3.connect(path)
    db.execute("pragma synchronous = off")
    return db


def read_workbook(path: Path) -> list[list[str]]:
    """Read the first sheet, which has no blank cell, with its column Date in ISO form."""
    with zipfile.ZipFile(path) as book:
        shared = ElementTree.fromstring(book.read("xl/sharedStrings.xml"))
        sheet = ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml"))
    texts = ["".join(item.itertext()) for item in shared]

    def text(cell: ElementTree.Element) -> str:
        value = cell.findtext("{*}v", "")
        return texts[int(value)].strip() if cell.get("t") == "s" else value

    rows = [[text(cell) for cell in row] for row in sheet.iterfind(".//{*}row")]
    column = rows[0].index("Date")
    for row in rows[1:]:
        row[column] = str(EXCEL_EPOCH + timedelta(int(row[column])))
    return rows


def read_rows(path: Path) -> list[list[str]]:
    if path.name == WORKBOOK:
        return read_workbook(path)
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t" if path.suffix == ".tsv" else ","))
    if path.name == SUPERSTORE:
        return [[DAY_MONTH_YEAR.sub(r"20\3-\2-\1", c) for c in row] for row in rows]
    if path.name == "penguins.csv":
        return [["" if cell == "NA" else cell for cell in row] for row in rows]
    return rows


def typed(column: Sequence[str]) -> list[object]:
    """A column holds numbers if each cell that is not blank is one."""
    if all(NUMBER.fullmatch(cell) for cell in column if cell):
        return [json.loads(cell) if cell else None for cell in column]
    return [cell or None for cell in column]


def write_plain(source: Path) -> None:
    with closing(new_database(Path(f"{source}.plain.sqlite"))) as db:
        for file in sorted(source.glob("*.csv")) if source.is_dir() else [source]:
            header, *rows = read_rows(file)
            table = TABLE_NAMES.get(file.name, file.stem)
            names = ", ".join(f'"{name}"' for name in header)
            db.execute(f'create table "{table}" ({names})')
            db.executemany(
                f'insert into "{table}" values ({", ".join("?" * len(header))})',
                zip(*map(typed, zip(*rows))),
            )
        db.commit()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument(
        "--everyday",
        metavar="FOLDER",
        type=Path,
        help="take everyday's files from anywhere below this folder, and download nothing",
    )
    parser.add_argument(
        "--semparse", default="bin/semparse", help="the program that downloads them"
    )
    args = parser.parse_args()
    files = (
        sorted(args.everyday.rglob("*"))
        if args.everyday
        else fetch_everyday(args.semparse)
    )
    by_name = {file.name: file for file in files}
    everyday = sources_of("everyday.jsonl")
    for name in everyday:
        if Path(name).name not in by_name:
            raise SystemExit(f"{args.everyday}: found no file called {Path(name).name}")
        copy_source(by_name[Path(name).name], args.folder / name)
    college = "examples/college/tables"
    for source in [*ROOT.glob("examples/*/*.sql"), ROOT / college]:
        copy_source(source, args.folder / source.relative_to(ROOT))
    for source in ROOT.glob("tuning/invented/*.sql"):
        copy_source(source, args.folder / "invented" / source.name)
    for name in [*everyday, college, *sources_of("tables.jsonl")]:
        if Path(name).suffix not in (".sql", ".sqlite"):
            write_plain(args.folder / name)


if __name__ == "__main__":
    main()
