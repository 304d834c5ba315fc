package vectors

import "math"

// Ward merges unit vectors, given their cosines, until no more than most groups are left. Each step merges the two
// groups that add least to the squared distances within groups (Ward 1963). It returns each vector's group, as the
// index of the group's first member.
func Ward(cosines [][]float64, most int) []int {
	n := len(cosines)
	group, size, cost := make([]int, n), make([]float64, n), make([][]float64, n)
	for i, row := range cosines {
		group[i], size[i], cost[i] = i, 1, make([]float64, n)
		for j, cosine := range row {
			cost[i][j] = 1 - cosine
		}
	}
	for range n - max(most, 1) {
		a, b := cheapestPair(cost, size)
		between := cost[a][b]
		for i := range n {
			// The update of Lance and Williams (1967).
			cost[a][i] = ((size[a]+size[i])*cost[a][i] + (size[b]+size[i])*cost[b][i] - size[i]*between) / (size[a] + size[b] + size[i])
			cost[i][a] = cost[a][i]
			if group[i] == b {
				group[i] = a
			}
		}
		size[a], size[b] = size[a]+size[b], 0
	}
	return group
}

// cheapestPair returns two groups that are not empty, the earlier first.
func cheapestPair(cost [][]float64, size []float64) (a, b int) {
	least := math.Inf(1)
	for j, row := range cost {
		if size[j] == 0 {
			continue
		}
		for i, c := range row[:j] {
			if c < least && size[i] > 0 {
				a, b, least = i, j, c
			}
		}
	}
	return a, b
}
