package vaultui

// A backdrop is what makes a place itself, and cannot be inspected. Its paths are from the set's top left corner.
type backdrop struct {
	lines string
	// A lamp hangs at lampX, and lights the place in its colour.
	lampX  float64
	colour uint32
}

const (
	lamplight = 0xffb547
	moonlight = 0x8fb8ff
	seaLight  = 0x5ef2d6
)

// backdrops has each place, by its id.
var backdrops = map[string]backdrop{
	"office":   {"M0 215h700M0 222h700M170 305v-70h190v70M380 305v-70h150v70M150 385l30-50h330l40 50zM505 150v-50h30v50z", 375, lamplight},
	"quarters": {"M250 70a42 42 0 1 0 .1 0zM250 79a33 33 0 1 0 .1 0zM218 118q16-10 32 0t32 0M500 305v-30h34v-34h34v-34h34v-34h34v-34h34v-34h30M510 215l190-190M550 241v-66m68-2v-66m66-2v-64M0 30h700", 335, lamplight},
	"cellar":   {"M35 305v-305m50 305v-305M35 40h50m-50 45h50m-50 45h50m-50 45h50m-50 45h50m-50 45h50M115 305v-190q125-170 265 0v190M400 305v-190q130-170 280 0v190M580 305v-60h80v60m-80-60l80 60M600 245v-44h50v44M450 120h40m20 24h44m-20-60h50", 470, seaLight},
	"gallery":  {"M0 25h700M0 225h700M0 233h700M20 25v200m130-200v200m400-200v200m130-200v200M20 25l130 200m400 0l130-200M0 165h270m160 0h270M40 185q14-8 28 0t28 0M170 200q14-8 28 0t28 0M460 190q14-8 28 0t28 0M600 55a20 20 0 1 0 18 30 18 18 0 0 1-18-30z", 0, moonlight},
	"studio":   {"M0 22h700M196 22v26m95-26v40m94-40v16m88-16v34m95-34v30M180 305l14-92h66l-6 92m8 0l8-70h20M440 305v-50h40v50m-32-50l-8-34m18 34v-40m10 40l10-30M20 130v-90h90v90zm45 0v-90m-45 45h90", 0, moonlight},
	"scullery": {"M295 225h120v14q0 30-60 30t-60-30zM345 269v36m20-36v36M380 225v-14h-14v6M240 205h460M240 255h50m130 0h280M490 110h160M505 110v-34h24v34m14 0v-24h30v24m16 0v-42h18v42m14 0v-28h20v28", 455, lamplight},
	"sleeper":  {"M370 60h240q20 0 20 20v80q0 20-20 20h-240q-20 0-20-20v-80q0-20 20-20zM380 100h80m30 0h60M420 125h150M370 150h50m40 0h130M0 35h700M340 48h300M310 215h390", 0, moonlight},
	"diner":    {"M175 65h130q16 0 16 16v70q0 16-16 16h-130q-16 0-16-16v-70q0-16 16-16zM375 65h130q16 0 16 16v70q0 16-16 16h-130q-16 0-16-16v-70q0-16 16-16zM180 105h60m-30 25h90M380 100h90m-70 30h40M0 35h700M140 205h410", 340, lamplight},
	"van":      {"M0 40q350-50 700 0M30 36v269M235 20v285M420 18v287M535 24v281M0 110h545M0 200h545M280 172l14 22m76-22l-14 22", 470, lamplight},
	"cab":      {"M170 305v-80h290v80M215 240a20 20 0 1 0 .1 0zm0 20l12-10M275 240a20 20 0 1 0 .1 0zm0 20l-6-14M330 246h100m-100 14h100m-100 14h100M590 0v150h110M604 0v136h96M650 50a24 24 0 1 0 .1 0zm0 24l16 12M0 240h170", 0, seaLight},
	"hall":     {"M150 305v-265h40v265M142 40h56v-14h-56zM163 50v245m14-245v245M500 305v-265h30v265M492 40h46v-14h-46zM515 50v245M0 26h700M0 14h700", 0, seaLight},
}

// icons has each item's silhouette, by its id, in a box of 24 by 24.
var icons = map[string]string{
	"iron-key":  "M6 6a6 6 0 1 0 .1 0zM6 9a3 3 0 1 1-.1 0zM11 11h13v7h-3v-4h-2v4h-3v-4h-5z",
	"match":     "M2 21l13-13 2 2-13 13zM18 2a4 4 0 1 0 .1 0z",
	"oil":       "M4 23v-12l5-4h6l8-6 1 2-7 8v12zM8 6v-3h5v3z",
	"kettle":    "M3 22q-2-14 8-14 6 0 8 6l3-5 2 1-4 12zM5 8q6-13 12 0h-2q-4-8-8 0z",
	"coin":      "M12 2a10 10 0 1 0 .1 0zM10 7h4v10h-4z",
	"ice":       "M2 9l8-7 11 3 2 11-8 7-11-3z",
	"battery":   "M7 23v-19h3v-3h4v3h3v19zM9 8h6v3h-6z",
	"brass-key": "M0 12l6-6 5 5h13v5h-2v-2h-2v3h-3v-3h-6l-5 4z",
	"torch":     "M1 9h13l6-4v14l-6-4h-13z",
	"lit-torch": "M0 9h10l5-4v14l-5-4h-10zM17 11h7v2h-7zM17 7l6-4 1 2-6 4zM18 15l6 4-1 2-6-4z",
	"hatpin":    "M1 23l15-17 2 2zM19 1a4 4 0 1 0 .1 0z",
}
