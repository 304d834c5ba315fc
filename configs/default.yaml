# The best settings that we know. See docs/configuration.md.

questions:

# Sampling the grammar.

fragments:
