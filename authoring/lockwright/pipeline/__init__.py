"""The phases joined up: from a path to findings, a pack and a build. Nothing here prints or exits."""
