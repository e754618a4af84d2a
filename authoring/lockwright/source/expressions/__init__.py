"""The small language of a designer's rules, machines and answers. It is parsed, and never run as a program."""
