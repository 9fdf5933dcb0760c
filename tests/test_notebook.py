from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[1] / "examples/sampling_bot.ipynb"


def test_the_notebook_runs_and_its_bot_beats_greedy(tmp_path):
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell("assert bots[0]['interval'][0] > 0.5"))
    saved = outputs_of(notebook)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    assert outputs_of(notebook) == saved


def outputs_of(notebook):
    """What each cell prints, and which kinds of picture it shows."""
    return [
        (
            "".join(output.text for output in cell.outputs if output.get("name") == "stdout"),
            [kind for output in cell.outputs for kind in sorted(output.get("data", ()))],
        )
        for cell in notebook.cells
        if cell.cell_type == "code"
    ]
