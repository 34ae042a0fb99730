problem_format_version: 2025-09
name: Half
type: scoring
limits: {time_limit: 2}
