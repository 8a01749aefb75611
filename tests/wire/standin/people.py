"""Someone at a Discord client, whose commands and taps reach the bot through the gateway."""

from discord import Permissions

from tests.wire.standin.interaction_routes import Interaction
from tests.wire.standin.world import User

COMMAND, TAP = 2, 3
IN_A_SERVER, IN_THE_BOTS_DM, AMONG_FRIENDS = 0, 1, 2
_USER_OPTION = 6
_RIGHTS_IN_A_DM = Permissions(
    attach_files=True, embed_links=True, mention_everyone=True, use_external_emojis=True
)


class Person:
    def __init__(self, api, name):
        self._api = api
        self.id, self.name = api.world.new_id(), name
        self.user = User(self.id, name)
        self.rights = Permissions(use_external_apps=True)

    def slash(self, channel, name, /, **values):
        """Send a command that the bot has synced, even where a client would not offer it."""
        assert channel.installer in (None, self.user), "Only the installer has commands in a chat."
        command = self._api.application.command(name)
        kinds = {option["name"]: option["type"] for option in command.get("options", ())}
        options, users = [], {}
        for key, value in values.items():
            if kinds[key] == _USER_OPTION:
                users[value.id] = value.user.json()
                value = value.id
            options.append({"name": key, "type": kinds[key], "value": value})
        data = {"id": command["id"], "type": 1, "name": name, "options": options}
        return self._interact(channel, COMMAND, data | {"resolved": {"users": users}})

    def tap(self, message, label):
        """Given a copy of a message, tap it as it was when the copy was made."""
        data = {"component_type": 2, "custom_id": message.buttons[label]}
        return self._interact(message.channel, TAP, data, message)

    def pick(self, message, placeholder, *values):
        """Leave a menu holding these: options' values, or the ids of channels or roles."""
        menu = message.menus[placeholder]
        assert menu["min_values"] <= len(values) <= menu["max_values"]
        data = {"component_type": menu["type"], "custom_id": menu["custom_id"], "values": values}
        return self._interact(message.channel, TAP, data, message)

    def _interact(self, channel, kind, data, message=None):
        assert not channel.locked, "Nobody can act in a locked thread."
        world, server = self._api.world, channel.server
        tapped = world.messages[message.id] if message else None
        interaction = Interaction(world.new_id(), kind, channel, tapped)
        self._api.interactions.by_token[interaction.token] = interaction

        event = {"id": interaction.id, "token": interaction.token, "type": kind, "data": data}
        event |= {"version": 1, "application_id": world.bot.id, "locale": "en-US"}
        event |= {"channel_id": channel.id, "channel": channel.json()}
        event["attachment_size_limit"] = 10 << 20
        event["app_permissions"] = str((server.rights if server else _RIGHTS_IN_A_DM).value)
        event["authorizing_integration_owners"] = {"0": server.id if server else "0"}
        if server:
            event |= {
                "context": IN_A_SERVER,
                "member": self.user.member_json(rights=self.rights.value),
            }
            event |= {"guild_id": server.id, "guild_locale": "en-US"}
            event["guild"] = {"id": server.id, "locale": "en-US", "features": []}
        else:
            event |= {"context": IN_THE_BOTS_DM, "user": self.user.json()}
        if channel.installer:
            # It is assumed that a friend's tap names the installer too, as the message does.
            event["authorizing_integration_owners"] = {"1": channel.installer.id}
            event["context"] = IN_A_SERVER if server else AMONG_FRIENDS
            interaction.only_private = bool(server) and not self.rights.use_external_apps
        if message:
            event["message"] = message.json()
        self._api.gateway.shard_of(server).dispatch("INTERACTION_CREATE", event)
        return interaction
