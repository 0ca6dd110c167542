package schema

#Settings: lifecycle!: repair!: {
	// The engine arguments that a repair moves, by name; "-" and "_" are alike.
	knobs!: [=~#"^[\w.-]+$"#]: #KnobSettings
	// By engine, the first words of the shell commands that start its server.
	server_commands!: [string]: [...=~#"\S"#]
}

// #KnobSettings describes one engine argument that a repair moves.
#KnobSettings: {
	// A fraction moves on the grid. A whole number is halved to go down, and doubled to go up.
	step!: "fraction" | "whole"
	// The failure classes that move it, and which way. Without this it follows lifecycle.repair.directions, and counts only while recipes.knobs names it.
	directions?: [string]: "down" | "up"
	// It never moves below this. The default is lifecycle.repair.lowest for a fraction, and 1 for a whole number.
	lowest?: number & >0
	// It never moves up beyond this. The default is lifecycle.repair.highest for a fraction. A whole number without it never moves up.
	highest?: number & >0
	// Its default, by engine. It is added only to the recipes of these engines.
	defaults?: [string]: number & >0
	// The dotted path of the mapping that holds it, inside a role's arguments.
	under?: =~#"^[\w.-]+$"#
	// Arguments that make the engine ignore it. It is not added beside one.
	overridden_by?: [...string]
}
