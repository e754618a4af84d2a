from lockwright.cli import main

main()
