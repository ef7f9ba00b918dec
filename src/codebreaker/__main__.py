"""`python -m codebreaker` is the `codebreaker` command."""

from codebreaker.cli.main import main

if __name__ == "__main__":
    main()
