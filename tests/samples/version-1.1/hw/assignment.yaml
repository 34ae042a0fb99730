format: 1
suites: [public.yaml, hidden.yaml]
languages: [python]
scoring: {partial: true, efficiency: 0.25}
limits: {guesses: 2}
deadline: 2030-03-01 23:59
time_zone: Europe/Berlin
course_system_time_zone: UTC
grace: 15 minutes
late_penalty: {per_day: 10%, cap: 50%}
markers: [first, second]
