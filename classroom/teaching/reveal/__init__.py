"""The test cards being turned, a group's results, and the replay of the computer's method."""
