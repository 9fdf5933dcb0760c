"""Compiles each module that has a .pxd beside it. With no C compiler they run interpreted."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import setup

extensions = cythonize(
    [path.with_suffix(".py").as_posix() for path in sorted(Path("src").rglob("*.pxd"))],
    compiler_directives={
        "annotation_typing": False,  # The annotations are for mypy. The C types are in the .pxd.
        "boundscheck": False,
        "cdivision": True,
        "initializedcheck": False,
    },
)
for extension in extensions:
    extension.optional = True  # cythonize() would drop this.

setup(ext_modules=extensions, options={"build_ext": {"parallel": True}})
