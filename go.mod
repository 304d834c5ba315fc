module semparse

go 1.26
