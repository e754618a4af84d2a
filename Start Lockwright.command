#!/bin/sh
# Double-click this to open the studio.
cd "$(dirname "$0")" || exit
if ! python3 dev.py studio "$@"; then
  echo "Lockwright needs Python 3.11 or newer, from https://www.python.org/downloads/. Press Return to close."
  read -r _
fi
