"""The servers that agents start on a phone, and then talk to through a socket."""
