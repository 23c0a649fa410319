package tandem

import "earpiece/engine"

// A levelDesign is a level that was drawn to teach something.
type levelDesign struct {
	title      string
	difficulty engine.Difficulty
	// par is for the picker, and a test holds it to the solver. Solving every level would slow the page's start.
	par int
	// lesson names the idea, and leaves the moves to the players.
	lesson  string
	drawing string
}

// designs are in teaching order. A level's id is made from its title, so records depend on the titles.
var designs = []levelDesign{
	{"After you", engine.Easy, 14, "A plate holds its door open only while someone stands on it.", `
		###########
		#.....#...#
		#R.a..B.r.#
		#.....#...#
		###########
		#...#.....#
		#D..A.b.d.#
		#...#.....#
		###########`},
	{"Leapfrog", engine.Easy, 24, "One door, and a plate on each side of it.", `
		###########
		##.a.#...##
		#R...#...r#
		#....A....#
		#D...#...d#
		##...#.a.##
		###########`},
	{"Make way", engine.Easy, 16, "Bodies block each other. Someone has to clear the lane.", `
		###########
		######.####
		#rD.....Rd#
		###########`},
	{"Doorstop", engine.Easy, 25, "A door never shuts on a body, so a doorway is a place to wait.", `
		############
		#....##..c.#
		#R...AB....#
		#....##...r#
		############
		#..a...#...#
		#D.....C..d#
		#....b.#...#
		############`},
	{"Passing place", engine.Normal, 24, "The only place to step aside is also the only plate.", `
		#############
		####a########
		#rD....A..Rd#
		#############`},
	{"There and back", engine.Normal, 29, "The way to your goal may begin by leaving it behind.", `
		#############
		#r#.....#...#
		#.C..R..A.b.#
		#.#.....#...#
		#############
		#.....#..a..#
		#D.a..B....d#
		#.....#..c..#
		#############`},
	{"No way back", engine.Normal, 23, "A gate is one way. Finish your work before you go through.", `
		#############
		#...#...#...#
		#.R.>...B..r#
		#a..#...#...#
		#############
		#...#....####
		#D..A..b...d#
		#...#....####
		#############`},
	{"Who goes first", engine.Normal, 21, "Either of you fits through the door, but only one should.", `
		###########
		#a..##...b#
		#..RA>....#
		#D..##....#
		##B#####v##
		#...##....#
		#.d.##..r.#
		###########`},
	{"Latch", engine.Normal, 22, "A switch stays on for good, so nobody has to stay behind.", `
		###########
		#R...#...x#
		#....A....#
		#D.a.#....#
		##X#####X##
		#...###...#
		#.d.###.r.#
		###########`},
	{"Not yet", engine.Normal, 25, "Any switch also drops every shutter, for good.", `
		#############
		#R..#...#...#
		#...B.x.X..r#
		#.a.#...#...#
		#############
		#...#.b.#...#
		#D..A...Z..d#
		#...#...#...#
		#############`},
	{"Password", engine.Normal, 21, "Only the runner can read the sign, and only the drone can use the keypad.", `
		###########
		#...!.#...#
		#R....K..r#
		#.....#...#
		###########
		#.....#...#
		#D....K..d#
		#...k.#...#
		###########`},
	{"Say again", engine.Normal, 45, "This time the drone reads, and the runner has to listen.", `
		###########
		#?.#R.D#.k#
		#..A...B..#
		#b.#...#..#
		####a..####
		#####K#####
		###r...d###
		###########`},
	{"Wedge", engine.Hard, 25, "A shutter cannot drop on a body either.", `
		#############
		#R..#....#..#
		#...A..x.Y.r#
		#...#....#..#
		#############
		#.a..##..y..#
		#D...ZX....d#
		#....##.....#
		#############`},
	{"Crossover", engine.Hard, 30, "Change sides, through a hall with room for two.", `
		#############
		#d..##a##..r#
		#.R.A...B.D.#
		#b..##a##...#
		#############`},
	{"Roundabout", engine.Hard, 46, "The gates all turn one way, so someone has to open a way back.", `
		#############
		#d#R..#..a..#
		#.B...>.....#
		#c#D..X.....#
		####^#####v##
		#r#...#.....#
		#.C.b.A.....#
		#.#..x#.....#
		#############`},
	{"In tandem", engine.Hard, 38, "Everything at once.", `
		###############
		#a..##...#...r#
		#..RAB!..K....#
		#D..##..c#..x.#
		#..b##...#....#
		##C############
		#...#...##....#
		#...>.k.ZX...d#
		#...#...##....#
		###############`},
}
