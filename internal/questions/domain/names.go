package domain

type nameIndex struct{}
