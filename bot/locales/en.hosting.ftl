## Under "Your data", while the bot has copies of its database or makes them daily.

privacy-backups = I also keep backups, each for { $days } days. Whatever is removed stays in them until then.
