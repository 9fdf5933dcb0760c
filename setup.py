"""Compiles each module that has a .pxd beside it. With no C compiler they run interpreted."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

# Cython's support code for memoryviews. Built once and shared, it halves the time to build.
SUPPORT = "rummikub.solver._cython"

sources = [path.with_suffix(".py").as_posix() for path in sorted(Path("src").rglob("*.pxd"))]
extensions = cythonize(
    [Extension(SUPPORT, ["src/rummikub/solver/_cython.c"]), *sources],
    shared_utility_qualified_name=SUPPORT,
    compiler_directives={
        "annotation_typing": False,  # The annotations are for mypy. The C types are in the .pxd.
        "auto_pickle": False,
        "binding": False,
        "boundscheck": False,
        "cdivision": True,
        "initializedcheck": False,
    },
)
for extension in extensions:
    extension.optional = True  # cythonize() would drop this.
    if sys.platform != "win32":
        extension.extra_compile_args = ["-g0"]  # Debugging symbols slow the build.

setup(ext_modules=extensions, options={"build_ext": {"parallel": True}})
