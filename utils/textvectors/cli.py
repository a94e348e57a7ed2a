"""The `textvectors` command. Each command imports what it needs, so that --help is quick."""

import io
import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from textvectors.course_files import FIRST_LESSON, lay_out
from textvectors.errors import InputError
from textvectors.output_files import check_destination, replacing

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer(
    help="Text to Vectors: study the course, and classify your own texts.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

File = Annotated[
    Path, typer.Argument(help="CSV, TSV, XLSX, JSON Lines, or a folder with a subfolder a label.")
]
Text = Annotated[str | None, typer.Option(metavar="COL", help="The text column's name or number.")]
Label = Annotated[
    str | None, typer.Option(metavar="COL", help="The label column's name or number.")
]
Encoding = Annotated[
    str | None, typer.Option(help="Such as utf-8 or gb18030. Detected by default.")
]
NoQuoting = Annotated[bool, typer.Option("--no-quoting", help="Quotation marks are ordinary text.")]
Sheet = Annotated[str | None, typer.Option(help="The sheet of a workbook.")]


@app.command()
def lab(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path("text-to-vectors"),
    no_launch: Annotated[bool, typer.Option("--no-launch", help="Only copy the files.")] = False,
) -> None:
    """Copy the course to DIR, keeping the files already there, and open JupyterLab."""
    folder = folder.expanduser()
    laid_out = lay_out(folder)
    print(f"The course is in {folder.resolve()} ({len(laid_out.copied)} files added).")
    if laid_out.outdated:
        print("These have a newer version. To get one, rename your copy and run this again:")
        print(*(f"  {name}" for name in laid_out.outdated), sep="\n")
    if not no_launch:
        from jupyterlab.labapp import LabApp

        options = [
            f"--notebook-dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
        ]
        # Jupyter refuses to start as root, which is the only user in many containers.
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        LabApp.launch_instance(options + ["--allow-root"] * is_root)


@app.command()
def grade(notebooks: Annotated[list[Path], typer.Argument(help="Learners' lessons.")]) -> None:
    """Run each notebook, and report on all its exercises. This runs the learner's code."""
    from textvectors import grading

    problems = []
    for path in notebooks:
        try:
            verdicts = grading.grade(path)
        except InputError as problem:  # one bad file must not hold up the rest of a class
            problems.append(str(problem))
            continue
        print(f"{path}: {list(verdicts.values()).count('correct')} of {len(verdicts)} correct")
        print(*(f"  {name}: {verdict}" for name, verdict in verdicts.items()), sep="\n")
    if problems:
        raise InputError(" ".join(problems))


@app.command()
def compare(
    file: File,
    text: Text = None,
    label: Label = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    report: Annotated[Path | None, typer.Option(help="Also write this HTML page.")] = None,
    encoding: Encoding = None,
    no_quoting: NoQuoting = False,
    sheet: Sheet = None,
) -> None:
    """Audit a labelled table, and score each representation on it."""
    if report:
        check_destination(report, file)
    table = _read(file, text, label, encoding=encoding, no_quoting=no_quoting, sheet=sheet)

    from textvectors.comparison import compare_in_full
    from textvectors.report import html_report

    result = compare_in_full(table)
    if as_json:
        leaderboard = result.leaderboard.drop(columns="tied_with_best").to_dict("records")
        summary = {"audit": result.audit.to_dict(), "leaderboard": leaderboard}
        print(json.dumps(summary | {"verdict": result.verdict, "notes": result.notes}, indent=2))
    else:
        print(result.audit, end="\n\n")
        print(f"{'':22} macro-F1  95% interval    seconds")
        for row in result.leaderboard.itertuples():
            scores = f"{row.macro_f1:8.3f}  {row.low:.3f} to {row.high:.3f}"
            print(f"{row.name:22} {scores} {row.seconds:8.1f}")
        print("", result.verdict, *result.notes, sep="\n")
    if report:
        with replacing(report) as page:
            page.write(html_report(result, file.name).encode(errors="replace"))
        _say(f"Wrote {report}.")


@app.command()
def train(
    file: File,
    output: Annotated[Path, typer.Option("--output", "-o", help="The model file to write.")],
    text: Text = None,
    label: Label = None,
    encoding: Encoding = None,
    no_quoting: NoQuoting = False,
    sheet: Sheet = None,
) -> None:
    """Train a classifier, say what score to expect, and save it."""
    check_destination(output, file)
    table = _read(file, text, label, encoding=encoding, no_quoting=no_quoting, sheet=sheet)

    from textvectors.classifier import TextClassifier
    from textvectors.data_audit import audit

    found = audit(table)
    _say(repr(found))
    model = TextClassifier().fit(found.examples["text"], found.examples["label"])
    model.save(output)
    if model.expected_:
        print(
            "On new texts like these, expect macro-F1 {macro_f1:.3f} (95% interval {low:.3f} to "
            "{high:.3f}) and accuracy {accuracy:.3f}, measured on {rows:,} held-out texts.".format(
                **model.expected_
            )
        )
    else:
        print("No class has two texts, so the score to expect cannot be measured.")
    _say(f"Wrote {output}.")


@app.command()
def predict(
    model: Annotated[Path, typer.Argument(help="A file from `textvectors train`.")],
    file: Annotated[Path, typer.Argument(help="A table, or a .txt file with one text a line.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .csv or .xlsx to write.")],
    text: Text = None,
    encoding: Encoding = None,
    no_quoting: NoQuoting = False,
    sheet: Sheet = None,
) -> None:
    """Copy a table, adding each row's predicted class, the confidence, and the words behind it."""
    from textvectors.classifier import TextClassifier
    from textvectors.spreadsheets import check_format, write_rows
    from textvectors.tables import open_table

    check_destination(output, file, model)
    check_format(output)
    classifier = TextClassifier.load(model)
    table = open_table(file, text, False, encoding=encoding, no_quoting=no_quoting, sheet=sheet)
    rows = table.load()
    _say(table.describe(rows))
    texts = [cells[table.columns.text] for cells in rows]
    explained = classifier.explain(texts)
    answers = [
        [str(row.predicted), round(row.confidence, 3), ", ".join(row.because)]
        if source.strip()
        else ["", "", ""]
        for source, row in zip(texts, explained.itertuples(), strict=True)
    ]
    header = list(table.columns.names)
    for name in explained.columns:
        header = [*_free_name(header, name), name]
    write_rows([header, *(a + b for a, b in zip(rows, answers, strict=True))], output)
    if empty := sum(not source.strip() for source in texts):
        _say(f"Rows with no text, given no prediction: {empty:,}.")
    _say(f"Wrote {len(rows):,} row{'s' * (len(rows) != 1)} to {output}.")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe may not take Chinese
            stream.reconfigure(errors="backslashreplace")
    try:
        app()
    except InputError as error:
        _say(f"Error: {error}")
        sys.exit(2)


def _read(file: Path, text: str | None, label: str | None, **options: Any) -> "pd.DataFrame":
    from textvectors.tables import read_table

    table = read_table(file, text, label, **options)
    _say(table.attrs["source"])
    return table


def _free_name(header: list[str], name: str) -> list[str]:
    """Rename any column called `name`, so that earlier predictions stay beside the new ones."""
    renamed = name
    while renamed in header:
        renamed = f"earlier {renamed}"
    return [renamed if column == name else column for column in header]


def _say(message: str) -> None:
    print(message, file=sys.stderr)
