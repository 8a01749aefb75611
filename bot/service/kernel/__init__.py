"""What every feature stands on: the transaction, the locked match, jobs, time and limits.

It imports no feature. `bot/service/engine.py` plugs them in.
"""
