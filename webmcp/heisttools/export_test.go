package heisttools

var (
	Landmarks    = landmarks
	PlannedSteps = plannedSteps
	StepFor      = stepFor
)
