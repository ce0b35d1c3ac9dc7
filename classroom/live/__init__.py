"""Sockets: who is connected, and getting each change to them."""
