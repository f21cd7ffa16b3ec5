"""Speed and memory, as ratios to a peer in the same run. Each script prints one JSON object."""
