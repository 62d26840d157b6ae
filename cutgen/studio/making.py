"""The Make page: a design's pictures and its files."""

from functools import lru_cache
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cutgen.base.errors import InputError
from cutgen.base.kinds import Choice
from cutgen.base.lengths import format_size
from cutgen.designs.make import Job, make
from cutgen.designs.registry import all_designs, find_design
from cutgen.drawing.shapes import Drawing
from cutgen.files.svg import write_svg
from cutgen.studio.forms import refuse_paths
from cutgen.studio.messages import Asked, Json, Tell, attached
from cutgen.workshop.options import ShopOptions
from cutgen.workshop.sheet_picture import sheet_picture

_SHOWN_SIDE = 130.0
"""A sheet is drawn about as large as a screen shows it, so that its lines stay visible."""
_VIEWS = Choice(("picture", "sheet", "solution"))
_FORMATS = Choice(("dxf", "svg", "pdf", "zip"))


def gallery(asked: Asked, tell: Tell) -> Json:
    for design in all_designs():
        tell(design=design.name, svg=write_svg(design.build(design.options()).picture()).decode())
    return {}


def preview(asked: Asked, tell: Tell) -> Json:
    """The picture goes ahead, since preflight takes longer."""
    job = _job(asked)
    sheets = list(job.sheets.values())
    index = min(max(asked.whole("sheet"), 0), len(sheets) - 1)
    tell(
        svg=write_svg(_view(job, _VIEWS.read(asked.text("view") or "picture"), index)).decode(),
        title=job.product.title,
        proven=job.product.facts,
        facts=job.facts,
        size=format_size(sheets[index].width, sheets[index].height),
        sheet=index,
        sheets=len(sheets),
        hasSolution=job.product.solution is not None,
        warnings=job.warnings,
        command=job.command,
    )
    # Every copy of a part repeats its findings, so one of each kind is enough.
    findings = {
        finding.check: f"{name}: {finding}"
        for name, report in reversed(job.reports.items())
        for finding in report.findings
    }
    passed = all(report.passed for report in job.reports.values())
    return {"passed": passed, "findings": list(findings.values())}


def download(asked: Asked, tell: Tell) -> Json:
    """One file. Several sheets of one format come as a zip."""
    wanted, job = _FORMATS.read(asked.text("format")), _job(asked)
    if wanted == "zip":
        return {"files": attached({f"{job.name}.zip": _zipped(job.files)})}
    made = job.files if wanted == "pdf" else job.cut_files
    files = {name: content for name, content in made.items() if name.endswith(f".{wanted}")}
    if len(files) > 1:
        files = {f"{job.name}-{wanted}.zip": _zipped(files)}
    return {"files": attached(files)}


def _job(asked: Asked) -> Job:
    return _made(asked.text("design"), tuple(asked.form("options").items()))


@lru_cache(maxsize=1)
def _made(name: str, typed: tuple[tuple[str, str], ...]) -> Job:
    """Kept, since another view or a download of the same job usually follows."""
    design, given = find_design(name), dict(typed)
    refuse_paths(given, design.options, ShopOptions)
    return make(design, given)


def _view(job: Job, view: str, sheet: int) -> Drawing:
    if view == "sheet":
        shown = list(job.sheets.values())[sheet]
        return sheet_picture(shown, _SHOWN_SIDE / max(shown.width, shown.height))
    if view == "picture":
        return job.product.picture()
    if job.product.solution is None:
        raise InputError("there is no solution to show")
    return job.product.solution()


def _zipped(files: dict[str, bytes]) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)  # Dated 1980, so that the same job gives the same zip.
            entry.create_system = 0
            archive.writestr(entry, content, ZIP_DEFLATED)
    return file.getvalue()
