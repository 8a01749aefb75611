"""Tournaments, which go on by themselves from one saved job.

`planning`, `organising` and `entering` are what people can do, `starting` and `directing` what the
job does, and `showing` what a front end reads and reports. `formats`, `swiss`, `table`,
`situations` and `questions` only compute.
"""
