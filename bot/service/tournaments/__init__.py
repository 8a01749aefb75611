"""Tournaments, which go on by themselves from one saved job.

`organising` and `entering` are what people can do, `starting` and `directing` what the job does,
and `showing` what a front end reads and reports. `formats`, `swiss` and `table` only compute.
"""
