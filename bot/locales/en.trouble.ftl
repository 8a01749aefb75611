## The page cannot get in

web-wrong-address = This page is at the wrong address. The board works only at { $address }. If your link brought you here, tell whoever runs the bot.
web-wrong-proxy = The address is right, { $address }, but something on the way hides it from the bot. Tell whoever runs the bot; its log says more.

## Signing in to the Activity

web-activity-instead = { $cause } You can also tap Open board on your match and use its link.
web-activity-origin = The bot does not accept this Activity's address. Tell whoever runs the bot.
web-activity-off = The bot is not set up to open inside Discord. Tell whoever runs it.
web-activity-secret = Discord does not accept the bot's client secret. Tell whoever runs the bot.
web-activity-client = Your Discord app did not answer. Close the Activity and open it again.
web-activity-consent = Discord did not give permission to see who you are. Try again, and allow it if asked.
web-activity-code = Discord did not accept this sign-in, which may have expired. Try again.
web-activity-instance = Discord does not find you in this Activity. Close it and open it again.
web-activity-discord = Discord is not answering the bot. Try again in a moment.
web-activity-busy = Too many sign-ins at once. Try again in a moment.
web-activity-bot = The bot could not let you in just now. Try again in a moment.
