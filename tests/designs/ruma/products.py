from cutgen.base.options import read_options
from cutgen.designs.ruma import DESIGN


def build(**given):
    return DESIGN.build(read_options(DESIGN.options, given))
