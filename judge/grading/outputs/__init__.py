"""Write what students, the instructor and the course system get."""
