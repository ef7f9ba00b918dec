"""How the functions of this package are compiled and cached."""

# mypy: allow-untyped-calls

import copy
import hashlib
import logging
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import codegen, compiler, config, event
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

Record = Any
"""One element of a NumPy structured array. Compiled code gets it as a pointer, with fields at fixed offsets."""

# Compiled code never allocates, so it can do without Numba's reference counts, which cost more than a small position.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

_NEWEST_NUMBA_TRIED = (0, 68)
"""`_Unfinished` leans on Numba's internals, so a newer Numba compiles the ordinary way, which only takes longer."""

_log = logging.getLogger("codebreaker.solver")
_uncached = False


class _Unfinished(codegen.JITCodeLibrary):
    """Code that is only ever linked into its caller.

    Numba optimises each function and makes machine code of it, together with everything that it calls, so a deep
    chain of small functions is compiled many times over. This leaves all that to the entry point.
    """

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Inlined(_Unfinished):
    def add_ir_module(self, module: Any) -> None:
        for function in module.functions:
            if not function.is_declaration:
                function.attributes.add("alwaysinline")
        super().add_ir_module(module)


def _options_for(library: type[_Unfinished]) -> dict[str, Any]:
    class Pipeline(compiler.Compiler):
        def define_pipelines(self) -> Any:
            generator = copy.copy(self.state.targetctx.codegen())
            generator.set_env = lambda *_: None  # There is no machine code to give an environment to.
            self.state.library = library(generator, self.state.func_id.func_qualname)
            return super().define_pipelines()

    shortcut = {"pipeline_class": Pipeline} if numba.version_info.short <= _NEWEST_NUMBA_TRIED else {}
    return {"no_cpython_wrapper": True, **shortcut, **_OPTIONS}


def compiled(function: Function) -> Function:
    """A function that compiled code can call."""
    return register_jitable(**_options_for(_Unfinished))(function)


def inlined(function: Function) -> Function:
    """Like `compiled`, for a function that is too small or too hot to be worth a call."""
    return register_jitable(**_options_for(_Inlined))(function)


def recursive(function: Callable[..., int]) -> Callable[..., int]:
    """Like `compiled`, for a function that calls itself."""
    return cast(Callable[..., int], numba.njit(**_options_for(_Unfinished))(function))


def entry_point(function: Function) -> Function:
    """A function that Python calls. It releases the GIL, and is cached on disk."""
    global _uncached
    # Numba names a cache file after the function and watches only the function's own source file. With a digest
    # in the name, an edit to any file here, or turning on bounds checks, gets a cache of its own.
    function.__qualname__ += f"_{_digest()}"
    try:
        return cast(Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:  # Numba found no folder that it can write to.
        _uncached = True
        return cast(Function, numba.njit(nogil=True, **_OPTIONS)(function))


@cache
def _digest() -> str:
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return hashlib.sha256(sources + str(bool(vars(config)["BOUNDSCHECK"])).encode()).hexdigest()[:12]


@cache
def _announce() -> None:
    if _uncached:
        _log.warning("Compiling the solver; to keep the result, set NUMBA_CACHE_DIR to a folder that can be written.")
    else:
        _log.warning("Compiling the solver for this machine; this happens only once.")


class _Announcer(event.Listener):
    """Numba tells listeners of each function that it compiles, but not of those that it loads from the cache."""

    def on_start(self, compiling: event.Event) -> None:
        if compiling.data["dispatcher"].py_func.__module__.startswith(__package__):
            _announce()

    def on_end(self, compiling: event.Event) -> None:
        pass


event.register("numba:compile", _Announcer())
