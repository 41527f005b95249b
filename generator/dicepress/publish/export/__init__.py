"""A block as a PDF or PNG that is cut to its size."""
