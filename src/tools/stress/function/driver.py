"""Calls a function once for each query. `mod.rs` describes the arguments and the output."""

import os
import sys
import traceback
import types
from typing import Any, Callable

RETURNED, END = "\x1f", "\x1e"
STDOUT, STDERR = sys.stdout, sys.stderr


def until_exit(step: Callable[[], Any]) -> Any:
    """An `exit` ends only this step. An exception ends the run."""
    try:
        return step()
    except SystemExit:
        return ""


def end_step(returned: object) -> None:
    sys.stdout.flush()
    print(RETURNED, returned, END, sep="", end="", file=STDOUT, flush=True)


def main(file: str, name: str, queries: str) -> None:
    with open(queries, encoding="ascii") as lines:
        calls: list[list[str]] = [line.split() for line in lines]
    sys.argv = [file]
    sys.path[0] = os.path.dirname(file)
    # Unlike an import, this keeps what the file has defined if it exits.
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = file
    with open(file, "rb") as source:
        code = compile(source.read(), file, "exec")
    has_exited: bool = until_exit(lambda: exec(code, vars(module))) == ""

    function: Any = vars(module).get(name)
    print(END, end="", file=STDERR, flush=True)
    end_step(("found" if callable(function) else "missing") + ("" if has_exited else " loaded"))
    for words in calls if callable(function) else []:
        end_step(until_exit(lambda: function(*words)))


try:
    main(*sys.argv[1:4])
except Exception as error:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)
    sys.exit(1)
# Whatever the file left to run at exit must not change the status.
os._exit(0)
