"""The one drawing model: shapes in millimetres, with y pointing up."""
