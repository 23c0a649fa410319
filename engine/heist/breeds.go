package heist

// A GuardKind is one of the five breeds of guard. Each after the first defeats one way of dealing with guards.
type GuardKind string

// The kinds of guard, in the order that a run meets them.
const (
	Patrol GuardKind = "guard"
	Sentry GuardKind = "sentry"
	Hunter GuardKind = "hunter"
	Drone  GuardKind = "drone"
	Hound  GuardKind = "hound"
)

// guardKinds lists the kinds of guard.
func guardKinds() []GuardKind { return []GuardKind{Patrol, Sentry, Hunter, Drone, Hound} }

// Breeds holds the numbers of each kind of guard.
type Breeds struct {
	Patrol Breed `json:"patrol"`
	Sentry Breed `json:"sentry"`
	Hunter Breed `json:"hunter"`
	Drone  Breed `json:"drone"`
	Hound  Breed `json:"hound"`
}

// A Breed is the numbers of one kind of guard.
type Breed struct {
	Eyesight
	Speed     int `json:"speed"`
	HuntSpeed int `json:"huntSpeed"`
	// Hearing is the percentage of a noise's radius at which it is heard. It scales noticing pings too.
	Hearing int `json:"hearing"`
	// Wilful guards ignore reroutes.
	Wilful bool `json:"wilful,omitempty"`
	// Machines see in the dark and cannot be taken down.
	Machine bool `json:"machine,omitempty"`
}

func normalBreeds() Breeds {
	return Breeds{
		Patrol: Breed{Eyesight: Eyesight{7, 90}, Speed: 2, HuntSpeed: 3, Hearing: 100},
		Sentry: Breed{Eyesight: Eyesight{7, 90}, Speed: 2, HuntSpeed: 2},
		Hunter: Breed{Eyesight: Eyesight{7, 40}, Speed: 3, HuntSpeed: 4, Hearing: 100, Wilful: true},
		Drone:  Breed{Eyesight: Eyesight{5, 120}, Speed: 2, HuntSpeed: 3, Hearing: 100, Machine: true},
		Hound:  Breed{Eyesight: Eyesight{4, 120}, Speed: 2, HuntSpeed: 3, Hearing: 200},
	}
}

// of returns the numbers of a kind.
func (b *Breeds) of(kind GuardKind) *Breed {
	switch kind {
	case Sentry:
		return &b.Sentry
	case Hunter:
		return &b.Hunter
	case Drone:
		return &b.Drone
	case Hound:
		return &b.Hound
	}
	return &b.Patrol
}

func (b *Breeds) each(change func(*Breed)) {
	for _, kind := range guardKinds() {
		change(b.of(kind))
	}
}

// Trait says what sets a kind of guard apart.
func (k GuardKind) Trait() string {
	switch k {
	case Sentry:
		return "Keeps to its post, so it stays on the map, and ignores noise, distractions and pings."
	case Hunter:
		return "Fast, with a narrow cone. Ignores reroutes."
	case Drone:
		return "Sees in the dark, and cannot be taken down."
	case Hound:
		return "Hears noise, and notices pings, from twice as far."
	}
	return "Walks a round."
}
