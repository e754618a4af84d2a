#!/bin/sh
# Double-click this to open the studio.
cd "$(dirname "$0")" || exit
if ! python3 -c "" 2>/dev/null; then
  echo "Python is not installed. Lockwright needs 3.11 or newer, from https://www.python.org/downloads/"
elif python3 dev.py studio "$@"; then
  exit
else
  echo "Lockwright has stopped. The cause is above."
fi
echo "Press Return to close."
read -r _
exit 1
