"""One module for each goal of the benchmark."""
