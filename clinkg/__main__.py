from clinkg.cli import main

main()
