"""Getting messages to and from Discord, whatever goes wrong. No sentence is composed here."""
