from oddscalc.cli.main import main

main()
