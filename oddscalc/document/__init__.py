"""One model of a document, with a writer for each form."""
