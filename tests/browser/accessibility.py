"""Checking a page with axe."""

from axe_playwright_python.sync_playwright import Axe

SCRIPT = Axe().axe_script


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(SCRIPT)
    # To preload, axe copies the styles inline, which the page's security policy forbids.
    options = {"preload": False, "resultTypes": ["violations"]}
    findings = page.evaluate("async options => (await axe.run(options)).violations", options)
    grave = [
        (finding["id"], [node["html"] for node in finding["nodes"]])
        for finding in findings
        if finding["impact"] in ("serious", "critical")
    ]
    assert grave == [], page.url
