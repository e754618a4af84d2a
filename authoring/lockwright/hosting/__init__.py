"""A class playing one adventure: the teams' app, the teacher's board, and the logs."""

USUAL_PORT = 8644
