package data

import _ "embed"

// WordNetLicence must go with every copy of what is derived from WordNet.
//
//go:embed licences/wordnet.txt
var WordNetLicence string
