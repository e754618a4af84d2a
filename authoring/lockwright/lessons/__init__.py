"""A whole adventure from a list of questions and a story."""
