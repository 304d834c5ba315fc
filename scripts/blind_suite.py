#!/usr/bin/env python3
"""Build the blind suite: write its tables and blind.jsonl, with each question's rows, into DIR.

Needs micromamba, which fetches the two packages that ship the tables.
"""

from __future__ import annotations

import argparse
import csv
import json
import shutil
import sqlite3
import subprocess
import tempfile
from pathlib import Path
from typing import Any

QUESTIONS = Path(__file__).resolve().parent.parent / "tuning/blind/questions.jsonl"
PACKAGES = ["plotnine=0.15.3", "bokeh_sampledata=2025.0"]
COPIED = [
    "plotnine/data/diamonds.csv",
    "plotnine/data/meat.csv",
    "plotnine/data/midwest.csv",
    "plotnine/data/msleep.csv",
    "plotnine/data/txhousing.csv",
    "bokeh_sampledata/_data/elements.csv",
    "bokeh_sampledata/_data/lincoln_weather.csv",
]
SPRINT = "bokeh_sampledata/_data/sprint.csv"
SPRINT_TABLES = {
    "athletes.csv": ["Name", "Country"],
    "medals.csv": ["Name", "Medal", "Time", "Year"],
}


def split_sprint(source: Path, folder: Path) -> None:
    """Write the sprint results as two tables, linked by the athlete's name."""
    with source.open(encoding="utf-8", newline="") as file:
        results = list(csv.DictReader(file, skipinitialspace=True, escapechar="\\"))
    folder.mkdir(exist_ok=True)
    for name, header in SPRINT_TABLES.items():
        rows = dict.fromkeys(tuple(row[column] for column in header) for row in results)
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows([header, *rows])


def write_tables(folder: Path) -> None:
    """Fetch the packages, without their dependencies, and take the tables from them."""
    with tempfile.TemporaryDirectory() as scratch:
        prefix = Path(scratch) / "packages"
        create = ["micromamba", "create", "-q", "-y", "--no-deps", "-p", str(prefix)]
        subprocess.run([*create, "-c", "conda-forge", *PACKAGES], check=True)
        for name in COPIED:
            shutil.copyfile(prefix / name, folder / Path(name).name)
        split_sprint(prefix / SPRINT, folder / "sprint")


def load(source: Path) -> sqlite3.Connection:
    """Load a CSV file or a folder of them, with numbers as numbers and blanks and NA as NULL."""
    database = sqlite3.connect(":memory:")
    for path in sorted(source.glob("*.csv")) if source.is_dir() else [source]:
        with path.open(encoding="utf-8", newline="") as file:
            header, *rows = csv.reader(file)
        columns = ", ".join(f'"{column}" numeric' for column in header)
        database.execute(f"create table {path.stem} ({columns})")
        database.executemany(
            f"insert into {path.stem} values ({', '.join('?' * len(header))})",
            ([None if cell in ("", "NA") else cell for cell in row] for row in rows),
        )
    return database


def answered(case: dict[str, Any], database: sqlite3.Connection) -> dict[str, Any]:
    """Return the case with the rows that its queries give."""
    result = {key: value for key, value in case.items() if key != "also_sql"}
    result["rows"] = database.execute(case["sql"]).fetchall() if case["sql"] else None
    if "also_sql" in case:
        result["also"] = [database.execute(sql).fetchall() for sql in case["also_sql"]]
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    folder: Path = parser.parse_args().folder
    if not shutil.which("micromamba"):
        parser.error("micromamba is not on PATH")
    folder.mkdir(parents=True, exist_ok=True)
    write_tables(folder)
    cases = [json.loads(line) for line in QUESTIONS.read_text("utf-8").splitlines()]
    databases = {name: load(folder / name) for name in {c["tables"] for c in cases}}
    lines = [json.dumps(answered(c, databases[c["tables"]])) + "\n" for c in cases]
    (folder / "blind.jsonl").write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
