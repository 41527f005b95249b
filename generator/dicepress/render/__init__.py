"""Records in, HTML out, by way of the templates. Nothing here knows how tall anything is."""
