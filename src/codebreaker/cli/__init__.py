"""The `codebreaker` command: one file a subcommand."""
