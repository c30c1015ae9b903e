"""Learns an SSL opponent's set-plays and puts a defender in the way of the shot."""
