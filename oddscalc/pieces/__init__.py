"""The printed pieces. `catalogue` lists them."""
