"""What runs beside a Python solution, inside the sandbox. The judge trusts none of it."""
