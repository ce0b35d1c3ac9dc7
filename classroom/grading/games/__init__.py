"""Grading the games, where people answer the questions and each group has its own computer."""
