"""Results as text, tables and pages. A report reads the results document, and nothing else."""
