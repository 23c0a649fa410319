package bot

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/speech"
)

// Parts of phrases. Each noun captures its number, if it is given one.
const (
	article    = `(?:(?:the|that|this|the nearest|the closest) )?`
	cameraNoun = article + `(?:camera|cam)(?: ?(\d+))?`
	guardNoun  = article + `(?:guard|patrol)s?(?: ?(\d+))?`
	lightsNoun = `(?:the )?(?:lights?|power)`
)

// What the built-in players understand.
var (
	cutTheLights = speech.Request(
		`(?:cut|kill|turn off|switch off|shut off|turn out) `+lightsNoun,
		`(?:cut|turn|switch|shut) `+lightsNoun+` (?:off|out)`,
		`lights (?:out|off)|power off|black ?out`)
	loopACamera = speech.Request(
		`(?:loop|blind|disable|kill|turn off|switch off) `+cameraNoun,
		`(?:turn|switch) `+cameraNoun+` off`,
		`loop`)
	holdACamera = speech.Request(
		`(?:keep|hold) ` + cameraNoun + ` (?:blind|looped|off)(?: (?:until|till) (?:im|i am|i get) out)?`)
	showAGuard = speech.Question(
		`(?:(?:show|show me|draw|mark|wheres|where is|where are|whats|what is|what are|what about|any) )?` +
			guardNoun + `(?: (?:going|doing|heading|rounds?|routes?|patrol|path))?`)
	showTheWay = speech.Question(
		`(?:where|which way)(?: (?:to|to go|do i go|should i go|am i going))?(?: next)?`,
		`(?:what|whats|what is) (?:now|next)|what (?:do|should) i do(?: next)?`,
		`(?:im |i am )?lost|next|show me the way`)
	holdATurn = speech.Request(`hold|hold (?:a|one) turn|pass|(?:wait|skip) (?:a|one) turn|end (?:the |your )?turn`)
)

// What they say to anything else.
const (
	handlerUnderstands = `I'm the built-in handler, and I've done nothing about that. I understand one plain request ` +
		`at a time: "cut the lights", "loop the camera", "show the guard", "where next", or a serial. ` +
		`Use Ask for anything else.`
	operativeUnderstands = `I'm the built-in operative, and I've done nothing about that. I understand "go on" ` +
		`and "hold", which passes one turn. Use Ask to send me to a tile.`
)

// replyAsHandler acts on a typed line only if it is a plain request.
func replyAsHandler(v *heist.View, brief engine.Brief) engine.Command {
	line := brief.Heard
	if serials := serialsIn(v, line); serials != nil && v.LiveSerials != nil {
		return verdictsOn(v, serials)
	}
	if number, ok := loopACamera.Find(line); ok {
		return workCamera(v, brief, number, func(c heist.Camera) engine.Command {
			return engine.Command{Verb: heist.Loop, Target: c.ID}
		})
	}
	if number, ok := holdACamera.Find(line); ok {
		return workCamera(v, brief, number, func(c heist.Camera) engine.Command { return KeepLooped(v, c) })
	}
	if number, ok := showAGuard.Find(line); ok {
		return describeGuard(v, number)
	}
	switch {
	case cutTheLights.Matches(line):
		return carryOut(v, brief, engine.Command{Verb: heist.CutPower})
	case showTheWay.Matches(line):
		id, at := Destination(v)
		return engine.At(engine.Say, at).Saying("Head for %s. I've marked it.", cmp.Or(id, "the unmapped ground"))
	}
	return say(handlerUnderstands)
}

// workCamera gives a command for the camera with a number, or else the nearest.
func workCamera(v *heist.View, brief engine.Brief, number string,
	command func(heist.Camera) engine.Command) engine.Command {
	camera := nearest(v, v.Cameras, func(c heist.Camera) grid.Point { return c.At })
	if number != "" {
		camera = cmp.Or(v.Camera("cam-"+number), &heist.Camera{ID: "cam-" + number}) // the engine words the refusal
	}
	if camera == nil {
		return say("I know of no camera yet.")
	}
	return carryOut(v, brief, command(*camera))
}

// replyAsOperative knows the two answers to an operative that has stopped to ask.
func replyAsOperative(v *heist.View, line string) engine.Command {
	var cmd engine.Command
	switch {
	case speech.GoOn.Matches(line):
		cmd = advanceAnyway(v, chooseAim(v)).Saying("Going on.")
	case holdATurn.Matches(line):
		cmd = engine.Command{Verb: heist.EndTurn}.Saying("Holding for a turn.")
	default:
		if work, atPanel := workAsTold(v, line); atPanel {
			return work
		}
		return say(operativeUnderstands)
	}
	switch {
	case cmd.Verb == heist.Hack && v.Check(cmd) != nil:
		return say("I can't force this one. Tell me the numbers.")
	case cmd.Verb != heist.EndTurn:
		return cmd
	case v.Held:
		return say("I've done what I can this turn. It is yours to end.")
	case speech.GoOn.Matches(line):
		return cmd.Saying("I can't get further this turn.")
	}
	return cmd
}

// describeGuard draws the round of the guard with a number, or else of the nearest.
func describeGuard(v *heist.View, number string) engine.Command {
	guard := nearest(v, v.Guards, func(g heist.Guard) grid.Point { return g.At })
	if number != "" {
		guard = v.Guard("guard-" + number)
	}
	if guard == nil {
		return say("I'm not tracking that guard. A ping would find any that are near.")
	}
	return engine.At(engine.Say, v.RoundOf(guard)...).Saying("%s is %s. I've drawn its round.", guard.ID, guard.Doing())
}

func nearest[T any](v *heist.View, list []T, place func(T) grid.Point) *T {
	if len(list) == 0 {
		return nil
	}
	best := slices.MinFunc(list, func(a, b T) int { return place(a).Steps(v.Operative) - place(b).Steps(v.Operative) })
	return &best
}

// serialPattern is two letters and two digits, however they were typed. Its last
// group tells a serial from a word before a tile, as in "at 12,5".
var serialPattern = regexp.MustCompile(`\b([` + heist.SerialLetters + `]{2})(\W*)(\d\d)\b(,\d)?`)

// shortWords could be a serial's letters, and are likelier to be prose, as in "cut the lights at 30".
var shortWords = strings.Fields("AM AT HE ME")

// maxSerials keeps the answer within one message.
const maxSerials = 4

// serialsIn finds the serials in a line, and writes them as a casing does.
func serialsIn(v *heist.View, line string) (serials []string) {
	line = strings.ToUpper(line)
	for _, match := range serialPattern.FindAllStringSubmatch(line, -1) {
		letters, gap := match[1], match[2]
		serial := letters + "-" + match[3]
		isTile := match[4] != ""
		isProse := gap == " " && slices.Contains(shortWords, letters) && match[0] != line
		if isTile || isProse && !slices.Contains(v.LiveSerials, serial) || slices.Contains(serials, serial) {
			continue
		}
		serials = append(serials, serial)
	}
	return serials[:min(len(serials), maxSerials)]
}

func verdictsOn(v *heist.View, serials []string) engine.Command {
	var verdicts []string
	for _, serial := range serials {
		verdicts = append(verdicts, verdictOn(v, "", serial).Text)
	}
	return say("%s", strings.Join(verdicts, " "))
}
