package heist

// A GuardKind names a row of guardKinds. Each after Patrol defeats one way of dealing with guards.
type GuardKind string

const (
	Patrol GuardKind = "guard"
	Sentry GuardKind = "sentry"
	Hunter GuardKind = "hunter"
	Drone  GuardKind = "drone"
	Hound  GuardKind = "hound"
)

// StatsByKind is where a ruleset holds the numbers of each kind of guard.
type StatsByKind struct {
	Patrol GuardStats `json:"patrol"`
	Sentry GuardStats `json:"sentry"`
	Hunter GuardStats `json:"hunter"`
	Drone  GuardStats `json:"drone"`
	Hound  GuardStats `json:"hound"`
}

// GuardStats are the numbers of one kind of guard. The rules read these, and never ask for its kind.
type GuardStats struct {
	Eyesight
	Speed     int `json:"speed"`
	HuntSpeed int `json:"huntSpeed"`
	// Hearing is the percentage of a noise's radius at which it is heard. It scales noticing pings too.
	Hearing int `json:"hearing"`
	// Wilful guards ignore reroutes.
	Wilful bool `json:"wilful,omitempty"`
	// Machines see in the dark and cannot be taken down.
	Machine bool `json:"machine,omitempty"`
	// NoPhone keeps it off the rota, so that it has no name and takes no calls.
	NoPhone bool `json:"noPhone,omitempty"`
}

// A kindSpec is all that the engine knows of a kind of guard.
type kindSpec struct {
	kind GuardKind
	// key is its name in a ruleset and in the paths of its knobs.
	key   string
	trait string
	// stationary guards are given a post and ways to face, in place of a round.
	stationary bool
	builtIn    GuardStats
	in         func(*StatsByKind) *GuardStats
}

// guardKinds are in the order that a run meets them. Knobs, help, review and the generator all read this table.
// A new kind is a constant, an omitzero field of StatsByKind, a row here and its art: see docs/architecture.md.
var guardKinds = []kindSpec{{
	kind: Patrol, key: "patrol", in: func(s *StatsByKind) *GuardStats { return &s.Patrol },
	trait:   "Walks a round.",
	builtIn: GuardStats{Eyesight: Eyesight{7, 90}, Speed: 2, HuntSpeed: 3, Hearing: 100},
}, {
	kind: Sentry, key: "sentry", in: func(s *StatsByKind) *GuardStats { return &s.Sentry },
	trait:   "Keeps to its post, so it stays on the map, and ignores noise, distractions and pings.",
	builtIn: GuardStats{Eyesight: Eyesight{7, 90}, Speed: 2, HuntSpeed: 2}, stationary: true,
}, {
	kind: Hunter, key: "hunter", in: func(s *StatsByKind) *GuardStats { return &s.Hunter },
	trait:   "Fast, with a narrow cone. Ignores reroutes.",
	builtIn: GuardStats{Eyesight: Eyesight{7, 40}, Speed: 3, HuntSpeed: 4, Hearing: 100, Wilful: true},
}, {
	kind: Drone, key: "drone", in: func(s *StatsByKind) *GuardStats { return &s.Drone },
	trait:   "Sees in the dark, and cannot be taken down.",
	builtIn: GuardStats{Eyesight: Eyesight{5, 120}, Speed: 2, HuntSpeed: 3, Hearing: 100, Machine: true, NoPhone: true},
}, {
	kind: Hound, key: "hound", in: func(s *StatsByKind) *GuardStats { return &s.Hound },
	trait:   "Hears noise, and notices pings, from twice as far.",
	builtIn: GuardStats{Eyesight: Eyesight{4, 120}, Speed: 2, HuntSpeed: 3, Hearing: 200, NoPhone: true},
}}

// spec is the kind's row. A kind that this version does not know behaves as a patrol.
func (k GuardKind) spec() *kindSpec {
	for i := range guardKinds {
		if guardKinds[i].kind == k {
			return &guardKinds[i]
		}
	}
	return &guardKinds[0]
}

// Trait says what sets a kind of guard apart.
func (k GuardKind) Trait() string { return k.spec().trait }

func builtInStats() (stats StatsByKind) {
	for _, spec := range guardKinds {
		*spec.in(&stats) = spec.builtIn
	}
	return stats
}

func (s *StatsByKind) of(kind GuardKind) *GuardStats { return kind.spec().in(s) }

// kinds are those that a ruleset has. One from before a kind was added has no numbers for it.
func (s *StatsByKind) kinds() []kindSpec {
	return filter(guardKinds, func(spec kindSpec) bool { return spec.kind == Patrol || *spec.in(s) != GuardStats{} })
}

// specialists are the kinds that a floor may ask for in place of patrols.
func (s *StatsByKind) specialists() (kinds []GuardKind) {
	for _, spec := range s.kinds() {
		if spec.kind != Patrol {
			kinds = append(kinds, spec.kind)
		}
	}
	return kinds
}

func (s *StatsByKind) each(change func(*GuardStats)) {
	for _, spec := range s.kinds() {
		change(spec.in(s))
	}
}
