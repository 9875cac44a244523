"""The lessons, as data. The terminal and the web page both play them."""
