"""The web page. Its scripts hold no rules: they only look things up in the data made here."""
