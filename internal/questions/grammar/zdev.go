package grammar

import (
	"os"
	"strconv"
)

func devValue() float64 { x, _ := strconv.ParseFloat(os.Getenv("ZLOCAL"), 64); return x }
