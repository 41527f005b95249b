"""Pages in, files out: binding, with fonts, page numbers, links and fields; imposition; and pictures of pages."""
