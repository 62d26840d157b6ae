import pytest

from cutgen.base.errors import InputError
from cutgen.base.options import as_arguments, read_options
from cutgen.base.templates import shipped
from cutgen.workshop.options import MATERIALS, ShopOptions
from cutgen.workshop.presets import load_material, load_profile
from tests.cut_readers import Dxf, size
from tests.toys import PLATE, disc, toy_job


@pytest.mark.parametrize("name", shipped("materials"))
def test_a_shipped_material_is_what_its_name_says(name):
    material = load_material(name)
    assert name.endswith(f"-{material.thickness:g}mm")
    assert 0.08 <= material.kerf <= 0.45


@pytest.mark.parametrize(
    ("options", "kerf", "note"),
    [
        ({}, (0, 0), "0 mm; set --kerf"),
        ({"material": "Birch Ply 3mm"}, (0.2, 0.2), "0.2 mm, from the material"),
        ({"material": "birch-ply-3mm", "kerf": 0}, (0, 0), "0 mm, from --kerf"),
        ({"material": "mdf-3mm", "kerf-y": 0.1}, (0.15, 0.1), "0.15 mm along X and 0.1 mm"),
        ({"kerf": "0.01in"}, (0.254, 0.254), "0.254 mm, from --kerf"),
        ({"material": "mdf-3mm", "profile": "service"}, (0, 0), "0 mm, since the profile"),
    ],
)
def test_the_kerf_that_is_reported_is_the_one_that_is_cut(options, kerf, note):
    job = toy_job(PLATE, **options)
    assert dict(job.facts)["Kerf"].startswith(note)
    width, height = size(Dxf(job.cut_files["toy.dxf"]).cut_bounds)
    assert (width - 50, height - 50) == pytest.approx(kerf)


def test_a_y_kerf_alone_is_refused():
    with pytest.raises(InputError, match="kerf: is needed too"):
        toy_job(PLATE, kerf_y=0.1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_users_material_is_read_as_people_write_it(tmp_path, encoding):
    path = tmp_path / "Maple.TOML"
    text = 'Title = "Érable"\r\nthickness = "1/8in"\r\nKERF = "0,18"\r\nkerf_y = 0.1\r\n'
    path.write_bytes(text.encode(encoding))
    shop = toy_job(PLATE, material=path).shop
    assert (shop.material.title, shop.material.thickness) == ("Érable", 3.175)
    assert shop.kerf == (0.18, 0.1)


@pytest.mark.parametrize(
    ("load", "text", "cause"),
    [
        (load_material, "thickness = 3\nkerff = 0.2", "line 2: .*did you mean 'kerf'"),
        (load_material, "\nkerf = -0.2", "line 2: kerf: must be from 0"),
        (load_material, "kerf = nan", "line 1: kerf"),
        (load_material, "kerf-y = 0.1\nkerf_y = 0.2", "line 2: 'kerf-y' is given twice"),
        (load_material, "", "sets nothing"),
        (load_profile, 'cut_color = "red"', "both red"),
        (load_profile, 'dxf = "R14"', "line 1: dxf"),
    ],
)
def test_a_bad_file_is_refused_at_its_line(tmp_path, load, text, cause):
    path = tmp_path / "mine.toml"
    path.write_text(text)
    with pytest.raises(InputError, match=f"mine.toml: {cause}" if "line" in cause else cause):
        load(str(path))


def test_only_a_path_counts_as_one():
    assert not MATERIALS.is_path(MATERIALS.read("MDF 3mm"))
    assert MATERIALS.is_path(MATERIALS.read("mdf-3mm.toml"))
    with pytest.raises(InputError, match="did you mean 'mdf-3mm'"):
        MATERIALS.read("mdf3mm")


def test_a_service_gets_each_part_once_with_its_quantity():
    job = toy_job(PLATE, disc(5, quantity=4), profile="service", copies=3, kerf=0.2, tabs=2)
    quantities = {name: sheet.quantity for name, sheet in job.sheets.items()}
    assert quantities == {"toy-part-01": 3, "toy-part-02": 12}
    (circle,) = Dxf(job.cut_files["toy-part-02.dxf"]).entities
    assert circle.vertices == [(10, 10, 5)]
    assert [warning.split()[0] for warning in job.warnings[:2]] == ["--kerf", "--tabs"]


def test_decoration_is_not_dropped_in_silence():
    (warning,) = toy_job(PLATE, profile="service").warnings
    assert "the parts will be blank" in warning
    assert toy_job(disc(5), profile="service").warnings == ()


@pytest.mark.parametrize("names", ["Ann,Bo Li", "Li, Bo;", "Li, Bo\nNg, Al"])
def test_names_are_written_back_as_they_were_read(names):
    options = read_options(ShopOptions, {"names": names})
    assert read_options(ShopOptions, {"names": as_arguments(options)[1]}) == options
