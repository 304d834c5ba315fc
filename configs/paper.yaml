# The methods as published. See docs/configuration.md.

# Goldwasser, Reichart, Clarke and Roth (2011).

questions:

# Rabinovich and Ghahramani (2014).

fragments:
