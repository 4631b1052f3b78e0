"""Victory, a trick-taking race."""
