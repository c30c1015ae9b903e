"""Understanding the opponent: actions, dissimilarity, clustering, the playbook and scouting."""
