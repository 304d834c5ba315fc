package induce

import "semparse/internal/fragments/sampler"

// Stats describe the state after a sweep. They are the rows of a run's log.
type Stats struct {
	Sweep      int     `json:"sweep"`
	Stage      string  `json:"stage,omitempty"`
	LogJoint   float64 `json:"log_joint"`
	Acceptance float64 `json:"acceptance"`
	Classes    int     `json:"classes"`
	// TrivialClasses have one fragment.
	TrivialClasses int `json:"trivial_classes"`
	// MultiwordUses counts the compartments of two or more nodes. ReusedShare is the share of them whose fragment
	// is used at least twice, ReusedFragments the number of such fragments, and NodeShare the share of nodes in them.
	MultiwordUses   int     `json:"multiword_uses"`
	ReusedShare     float64 `json:"reused_share"`
	ReusedFragments int     `json:"reused_fragments"`
	NodeShare       float64 `json:"node_share"`
	// DistinctReusedShare is ReusedFragments as a share of the distinct multi-word fragments.
	DistinctReusedShare float64 `json:"distinct_reused_share"`
	// MeanSize is the mean number of nodes in those compartments.
	MeanSize float64 `json:"mean_size"`

	Moves sampler.Report `json:"moves,omitzero"`
}

// measure reads a state that has just been restored, and so has no empty classes or dishes.
func (ch *chain) measure() Stats {
	s := ch.state
	stats := Stats{Sweep: ch.model.Sweeps, LogJoint: s.LogJoint(), Classes: s.NumClasses()}
	if ch.settings.Recipe.Enabled {
		stats.Stage = string(ch.model.Stage)
	}
	for _, class := range s.Bodies.Rooms {
		if class.Dishes == 1 {
			stats.TrivialClasses++
		}
	}
	distinct, reused, nodes := 0, 0, 0
	for f := s.Base.Words() + 1; f < len(s.Fragments.All); f++ {
		uses := 0
		for _, offer := range s.Bodies.Offers(int32(f)) {
			uses += int(s.Bodies.Dishes[offer.Dish].Customers)
		}
		stats.MultiwordUses += uses
		nodes += uses * int(s.Fragments.All[f].Size)
		distinct += min(uses, 1)
		if uses > 1 {
			stats.ReusedFragments++
			reused += uses
		}
	}
	stats.ReusedShare = float64(reused) / float64(max(stats.MultiwordUses, 1))
	stats.DistinctReusedShare = float64(stats.ReusedFragments) / float64(max(distinct, 1))
	stats.NodeShare = float64(nodes) / float64(len(s.Text.Nodes))
	stats.MeanSize = float64(nodes) / float64(max(stats.MultiwordUses, 1))
	return stats
}
