"""Results as JUnit XML. Characters that XML cannot hold are written as escapes."""

from xml.etree.ElementTree import Element, SubElement, tostring

from arena.judging.check import Findings
from arena.model.notation import printable, shortened
from arena.model.verdict import Report, Verdict
from arena.reports.findings import surprise


def of_submission(report: Report) -> bytes:
    """A test a case."""
    suite = _suite(report.solution)
    for result in report.cases:
        test = _test(suite, report.problem, f"case {result.case}", result.time_ms or 0)
        if result.verdict != Verdict.AC:
            values = {"args": result.args, "expected": result.expect, "returned": result.got}
            details = "\n".join(f"{name}: {shortened(value, 2000)}" for name, value in values.items())
            _mark(test, result.verdict, result.message, details)
        if result.failed and result.output:
            SubElement(test, "system-out").text = _text(result.output)
    if not report.cases:
        _mark(_test(suite, report.problem, "build", 0), report.verdict, report.message, report.message)
    return _document(suite)


def of_findings(findings: Findings) -> bytes:
    """A test a solution, and one for each thing wrong with the workspace."""
    suite = _suite("judge check")
    for checked in findings.solutions:
        report = checked.report
        test = _test(suite, report.problem, report.solution, sum(result.time_ms or 0 for result in report.cases))
        if not checked.ok:
            _mark(test, report.verdict, surprise(checked), surprise(checked))
    for number, error in enumerate([*findings.errors, *findings.failures], 1):
        _mark(_test(suite, "workspace", f"error {number}", 0), Verdict.IE, error, error)
    return _document(suite)


def _text(text: str) -> str:
    return printable(text, keep="\n\t")


def _suite(name: str) -> Element:
    return Element("testsuite", name=printable(name))


def _test(suite: Element, group: str, name: str, milliseconds: float) -> Element:
    return SubElement(
        suite, "testcase", classname=printable(group), name=printable(name), time=f"{milliseconds / 1000:.6f}"
    )


def _mark(test: Element, verdict: Verdict, message: str, details: str) -> None:
    tag = {Verdict.IE: "error", Verdict.SKIP: "skipped"}.get(verdict, "failure")
    SubElement(test, tag, type=verdict.value, message=printable(message.partition("\n")[0])).text = _text(details)


def _document(suite: Element) -> bytes:
    suite.set("tests", str(len(suite)))
    for attribute, tag in ("failures", "failure"), ("errors", "error"), ("skipped", "skipped"):
        suite.set(attribute, str(len(suite.findall(f"testcase/{tag}"))))
    root = Element("testsuites")
    root.append(suite)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))
