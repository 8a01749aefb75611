## Under "Your data", while the bot has copies of its database or makes them daily.

privacy-backups = Κρατάω και αντίγραφα ασφαλείας, { $days } μέρες το καθένα. Ό,τι σβήνεται μένει σε αυτά ως τότε.
