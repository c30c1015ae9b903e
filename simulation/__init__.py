"""Where trials happen: simulators, scripted attackers, the judge and the viewer."""
