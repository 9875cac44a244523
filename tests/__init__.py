"""A package, or the `tests` that crapssim installs would be imported in its place."""
