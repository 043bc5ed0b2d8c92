"""Runs a model program, and prints its variables after each marked line.

Usage: trace_program.py PROGRAM MARKERS EXPRESSION... < INPUT

MARKERS names the `@line` markers to report, separated by spaces. Each output line is
"marker: value | value | ...", with one value for each expression. An expression sees the program's variables
and `marker`. A sequence prints as its elements with spaces between; None and unset variables print as nothing.
"""

import ast
import contextlib
import io
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from types import FrameType


def text_of(value: object) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return " ".join(map(text_of, value))
    return "" if value is None else str(value)


class Tracer:
    """Reads a line's values once it has finished, or when a call that it makes reaches a reported line."""

    def __init__(self, path: str, markers: list[str], expressions: list[str]) -> None:
        self.path = path
        self.expressions = [compile(expression, "<expression>", "eval") for expression in expressions]
        source = Path(path).read_text(encoding="utf-8")
        # An assignment that runs over several lines counts as its first.
        self.first_lines = {
            number: node.lineno
            for node in ast.walk(ast.parse(source))
            if isinstance(node, ast.Assign)
            for number in range(node.lineno, (node.end_lineno or node.lineno) + 1)
        }
        self.markers = {
            number: [name for name in re.findall(r"@line\s+(\S+)", line) if name in markers]
            for number, line in enumerate(source.splitlines(), 1)
        }
        self.running: tuple[FrameType, int] | None = None
        self.report: list[str] = []

    def finish(self) -> None:
        if self.running is None:
            return
        frame, number = self.running
        self.running = None
        for marker in self.markers[number]:
            scope = {**frame.f_globals, **frame.f_locals, "marker": marker}
            values: list[str] = []
            for expression in self.expressions:
                try:
                    values.append(text_of(eval(expression, scope)))
                except NameError:
                    values.append("")
            self.report.append(f"{marker}: {' | '.join(values)}")

    def trace(self, frame: FrameType, event: str, _: object) -> Callable[..., object] | None:
        name = frame.f_code.co_name
        is_comprehension = name.startswith("<") and name != "<module>"
        if frame.f_code.co_filename != self.path or is_comprehension:
            return None
        number = self.first_lines.get(frame.f_lineno, frame.f_lineno)
        if event == "line" and self.running == (frame, number):
            return self.trace
        starts = event == "line" and bool(self.markers[number])
        if starts or (self.running is not None and self.running[0] is frame):
            self.finish()
        if starts:
            self.running = (frame, number)
        return self.trace


def main() -> None:
    path, markers, *expressions = sys.argv[1:]
    tracer = Tracer(path, markers.split(), expressions)
    program = compile(Path(path).read_text(encoding="utf-8"), path, "exec")
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(SystemExit):
        sys.settrace(tracer.trace)
        try:
            exec(program, {"__name__": "__main__"})
        finally:
            sys.settrace(None)
    print("\n".join(tracer.report))


if __name__ == "__main__":
    main()
