"""What is handed to other people: the terminal player, the app, the report and its live preview."""
