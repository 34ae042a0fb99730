"""Results as text, tables and pages. A report reads its command's document, and nothing else."""
